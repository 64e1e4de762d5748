#include "app/screens/replay/loading_screen.h"

#include "app/host/reports.h"
#include "app/play/titles.h"
#include "present/format.h"

namespace cellcade {

LoadingScreen::LoadingScreen(Context& app, Done done, bool tell_player)
    : DialogScreen(app), done_(std::move(done)), tell_player_(tell_player) {
  // This is how it ends if it is closed before it has finished.
  error_ = fail("its opening was cancelled").about("replay");
  error_->code = ErrorCode::Cancelled;
}

void LoadingScreen::check(SavedRun run) {
  loader_.emplace(std::move(run));
  app_.outbox.send(msg::Opening{.more = true});
}

void LoadingScreen::fetch(std::string record_id, std::optional<Replay> ghost) {
  record_id_ = std::move(record_id);
  ghost_ = std::move(ghost);
  app_.outbox.send(msg::Opening{.more = false});
  app_.outbox.send(msg::FetchReplay{record_id_});
}

void LoadingScreen::on_fetched(const msg::FetchedReplay& fetched) {
  if (loader_ || fetched.id != record_id_) return;
  Result<SavedRun> run = read_fetched(app_.data, fetched);
  if (!run) return finish(run.error());
  if (ghost_) run->ghost = std::move(ghost_);
  check(std::move(*run));
}

void LoadingScreen::on_work() {
  if (!loader_) return;
  ReplayLoader& loader = *loader_;
  if (!loader.work()) return app_.outbox.send(msg::Opening{.more = true});
  const MaybeError error = loader.verify();
  // Its rows stay as they are, but it is not offered again on this visit.
  if (error) app_.data.records.note_replay(record_id_, false);
  finish(error);
  if (!error) done_(loader);
}

void LoadingScreen::finish(const MaybeError& error) {
  error_ = error;
  if (error && tell_player_) app_.notices.add(describe_unopened(*error));
  close();
}

void LoadingScreen::on_closed() {
  app_.outbox.send(msg::Opened{.fault = error_ ? std::optional(fault_of(*error_)) : std::nullopt});
}

// A shorter replay opens too soon for its progress to be read.
bool LoadingScreen::has_dialog() const { return loader_ && loader_->replay().end > 30 * kMinute; }

void LoadingScreen::draw_dialog(Ui& ui) {
  if (!loader_) return;
  const Replay& replay = loader_->replay();
  Dialog dialog(ui, {name(), 340});
  ui.heading(tr("Opening the run"), kTitle);
  dialog.begin_body();
  ui.text(join(" · ", title_of(replay.plan), format_clock(replay.end)));
  ui.progress(loader_->percent(), accent_of(replay.plan.info()));
  if (ui.button({.label = tr("Cancel"), .first = true})) close();
}

}  // namespace cellcade
