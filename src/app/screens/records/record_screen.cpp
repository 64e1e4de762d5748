#include "app/screens/records/record_screen.h"

#include "app/host/reports.h"
#include "app/play/titles.h"
#include "app/screens/launch.h"
#include "app/screens/play/overlay.h"
#include "app/screens/share/share_screen.h"
#include "present/format.h"

namespace cellcade {

Message date_of(const Context& app, const Record& record) {
  return format_date(record.date, app.host.zone(static_cast<double>(record.date)));
}

Message remarks_on(const Record& record) {
  return join(" · ", format_clock(record.time), record.finished() ? Phrase() : tr("Unfinished"),
              record.daily ? tr("Daily") : Phrase(), record.ranked ? Phrase() : tr("Practice"));
}

RecordScreen::RecordScreen(Context& app, Plan plan, std::string id)
    : DialogScreen(app), plan_(std::move(plan)), id_(std::move(id)) {
  app.outbox.send(msg::FetchReplay{id_});
}

void RecordScreen::on_fetched(const msg::FetchedReplay& fetched) {
  if (fetched.id != id_) return;
  const Result<SavedRun> run = read_fetched(app_.data, fetched);
  replay_ = run ? Result<Replay>(run->replay) : run.error();
  if (std::exchange(shares_when_fetched_, false)) share_replay();
}

void RecordScreen::share_replay() {
  if (!replay_) {
    shares_when_fetched_ = true;
    app_.outbox.send(msg::FetchReplay{id_});
  } else if (*replay_) {
    const Record* record = app_.data.records.find(id_);
    record != nullptr ? share_stored(app_, **replay_, *record) : share(app_, **replay_);
  } else {
    app_.notices.add(describe_unopened(replay_->error()));
    replay_.reset();
  }
}

void RecordScreen::draw_dialog(Ui& ui) {
  const Record* record = app_.data.records.find(id_);
  Dialog dialog(ui, {name(), 440});
  if (dialog.title(plan_.info().title)) close();
  dialog.begin_body();
  if (record == nullptr) return ui.text(tr("This run has gone on in another tab."));
  ui.text(join(" · ", plan_.mode->title, options_of(plan_)), kStrong);
  ui.text(join(" · ", date_of(app_, *record), remarks_on(*record)));
  std::vector<Readout> readouts;
  readouts.reserve(record->figures.size());
  for (const auto& [label, figure] : record->figures) {
    readouts.push_back({label, Message::lookup(label), format_figure(figure)});
  }
  draw_figure_grid(ui, readouts);
  if (!record->has_replay) return ui.text(tr("Its replay is no longer stored."));
  dialog.begin_footer();
  draw_actions(ui, *record);
}

void RecordScreen::draw_actions(Ui& ui, const Record& record) {
  const Ink accent = accent_of(plan_.info());
  const bool resumable = record.resumable();
  const Row row(ui, "actions");
  if (resumable && ui.button({tr("Continue"), accent})) {
    load_record(app_, record, Purpose::Continue);
  }
  if (ui.button({tr("Watch"), resumable ? Ink::None : accent})) {
    load_record(app_, record, Purpose::Watch);
  }
  if (ui.button({tr("Race")})) load_record(app_, record, Purpose::Race);
  if (ui.button({tr("Share"), Ink::None, resumable ? Icon::Share : Icon::None})) share_replay();
}

}  // namespace cellcade
