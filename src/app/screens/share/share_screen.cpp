#include "app/screens/share/share_screen.h"

#include "app/screens/share/position_export.h"

namespace cellcade {
namespace {

// Browsers allow sharing for only a short while after the player's gesture.
constexpr double kLongestWaitMs = 900;

class ShareScreen final : public DialogScreen {
 public:
  // A run has a key, by which the leaderboards may know a short link to it.
  ShareScreen(Context& app, ShareItem item, PositionExport formats, std::string run_key = "")
      : DialogScreen(app),
        whole_(item),
        item_(std::move(item)),
        formats_(std::move(formats)),
        run_key_(std::move(run_key)),
        opened_at_ms_(app.clock.now) {
    hand_over_when_ready();
  }

  void end_turn() override { hand_over_when_ready(); }
  bool animating() const override { return waiting_; }
  Message name() const override { return tr("Share"); }
  void on_shared(msg::ShareOutcome outcome) override { outcome_ = describe(outcome); }

  void draw_dialog(Ui& ui) override {
    const bool linked = !item_.link.empty();
    const bool worded = !item_.words.empty();
    Dialog dialog(ui, {name(), 440});
    if (dialog.title(item_.title, false)) close();
    dialog.begin_body();
    ui.text(outcome_, kStrong.in(Ink::Green), Align::Left, Role::Alert);
    if (waiting_) return ui.text(tr("Asking the server"));
    ui.text(explanation());
    if (linked) ui.output(worded ? tr("Message") : tr("Link"), item_.message(), worded ? 136 : 76);
    if (bool is_short = item_.is_short;
        !run_id().empty() && ui.checkbox(tr("Short link"), is_short)) {
      choose_link(is_short);
    }
    if (const std::optional<std::string> text = formats_.draw(ui)) {
      app_.outbox.send(msg::Share{msg::ShareWay::Copy, *text});
    }

    dialog.begin_footer();
    const Row row(ui, "ways");
    if (linked && ui.button({.label = worded ? tr("Copy") : tr("Copy link"),
                             .accent = Ink::Accent,
                             .first = true})) {
      hand_over(msg::ShareWay::Copy);
    }
    if (app_.host.can_share && ui.button({tr("Send")})) hand_over(msg::ShareWay::Send);
    if (ui.button({.label = tr("Save file"),
                   .accent = linked ? Ink::None : Ink::Accent,
                   .first = !linked})) {
      hand_over(msg::ShareWay::Save);
    }
  }

 private:
  std::string run_id() const { return app_.data.leaderboards.id_of(run_key_); }

  void choose_link(bool is_short) {
    item_ = is_short ? whole_.with_short_link(run_id(), app_.host.address) : whole_;
    outcome_ = {};
  }

  // A run that is on its way to the server will have a short link in a moment.
  void hand_over_when_ready() {
    const Posting* posting = app_.data.leaderboards.posting(run_key_);
    const bool worth_waiting = posting != nullptr && posting->on_its_way() &&
                               app_.clock.now - opened_at_ms_ < kLongestWaitMs;
    if (worth_waiting || !std::exchange(waiting_, false)) return;
    choose_link(!run_id().empty());
    if (item_.link.empty()) return;
    hand_over(app_.host.can_share ? msg::ShareWay::Send : msg::ShareWay::Copy);
  }

  Phrase explanation() const {
    if (item_.is_short) {
      return tr("The link leads to this site's server, and works until the run is removed there.");
    }
    if (item_.claimed) {
      return tr(
          "The run is too long for a link, so your friend gets its seed, and your result as a "
          "claim. The file holds the whole run.");
    }
    return item_.link.empty() ? tr("It is too long for a link, so it goes as a file. Import, in "
                                   "Records, opens it.")
                              : tr("The link holds all of it, so it needs no server.");
  }

  void hand_over(msg::ShareWay way) { app_.outbox.send(item_.request(way)); }

  ShareItem whole_;  // It needs no server.
  ShareItem item_;
  PositionExport formats_;
  std::string run_key_;
  double opened_at_ms_;
  bool waiting_ = true;
  Phrase outcome_;
};

}  // namespace

void share(Context& app, const Replay& replay, const World* moment) {
  app.open<ShareScreen>(ShareItem::of(replay, app.host.address), PositionExport(replay, moment),
                        key_of(replay));
}

void share(Context& app, const Replay& replay, const Showing& showing) {
  // One person cannot race a run of two.
  if (replay.plan.two_players()) return share(app, replay);
  app.open<ShareScreen>(
      ShareItem::challenge(replay, result_of(*replay.plan.mode, showing.performance),
                           challenge_words(app.site.title, replay, showing).in(app.translator),
                           app.host.address),
      PositionExport(replay, nullptr), key_of(replay));
}

void share_stored(Context& app, const Replay& replay, const Record& record) {
  app.data.leaderboards.offer(replay, record.result(*replay.plan.mode), record.date);
  share(app, replay, {record.performance(), record.daily});
}

void share(Context& app, const CustomLevel& level) {
  app.open<ShareScreen>(ShareItem::of(level, app.host.address), PositionExport(level));
}

}  // namespace cellcade
