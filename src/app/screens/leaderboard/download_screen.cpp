#include "app/screens/leaderboard/download_screen.h"

#include "app/host/reports.h"
#include "app/screens/links.h"

namespace cellcade {
namespace {

// A dialog that came sooner would only flash by.
constexpr double kUnseenMs = 400;

class DownloadScreen final : public DialogScreen {
 public:
  DownloadScreen(Context& app, std::string id, Purpose purpose)
      : DialogScreen(app), id_(std::move(id)), purpose_(purpose), opened_at_ms_(app.clock.now) {
    ask();
  }

  Message name() const override { return tr("Fetching the run"); }
  bool has_dialog() const override {
    return refusal_ || app_.clock.now - opened_at_ms_ >= kUnseenMs;
  }
  bool animating() const override { return !has_dialog(); }
  bool gives_way() const override { return !has_dialog(); }
  bool in_history() const override { return false; }
  bool may_show_link() const override { return true; }
  void on_covered() override { close(); }

  void on_ask_again() override {
    if (!awaited_ && may_pass()) ask();
  }

  void on_downloaded(const msg::RunDownloaded& download) override {
    if (download.id != id_) return;
    awaited_ = false;
    refusal_ = download.refusal;
    if (refusal_) return;
    close();
    Result<Replay> replay = decode_replay(app_.catalog, download.replay);
    const MaybeError error = replay ? check_welcome(app_, replay->plan.game) : replay.error();
    if (error) return app_.notices.add(describe_unopened(*error));
    app_.data.leaderboards.note_fetched(*replay, id_);
    load_replay(app_, std::move(*replay), purpose_);
  }

  void draw_dialog(Ui& ui) override {
    Dialog dialog(ui, {name(), 380});
    ui.heading(refusal_ ? tr("The run cannot be fetched") : name(), kTitle);
    dialog.begin_body();
    if (refusal_) ui.text(describe(*refusal_), kBody, Align::Left, Role::Alert);
    const Row row(ui, "ways");
    if (refusal_ && may_pass() &&
        ui.button({.label = awaited_ ? tr("Asking the server") : tr("Try again"),
                   .accent = Ink::Accent,
                   .key = "again",
                   .enabled = !awaited_})) {
      ask();
    }
    if (ui.button(
            {.label = refusal_ ? tr("Close") : tr("Cancel"), .key = "close", .first = true})) {
      close();
    }
  }

 private:
  bool may_pass() const { return !refusal_ || refusal_->code != msg::RefusalCode::NotFound; }

  void ask() {
    awaited_ = true;
    app_.outbox.send(msg::DownloadRun{id_});
  }

  std::string id_;
  Purpose purpose_;
  double opened_at_ms_;
  bool awaited_ = false;
  std::optional<msg::Refusal> refusal_;
};

}  // namespace

void download_run(Context& app, std::string id, Purpose purpose) {
  app.open<DownloadScreen>(std::move(id), purpose);
}

}  // namespace cellcade
