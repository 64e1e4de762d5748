#include "app/screens/share/share_screen.h"

namespace cellcade {
namespace {

class ShareScreen final : public DialogScreen {
 public:
  ShareScreen(Context& app, ShareItem item) : DialogScreen(app), item_(std::move(item)) {
    if (!item_.link.empty()) {
      hand_over(app.host.can_share ? msg::ShareWay::Send : msg::ShareWay::Copy);
    }
  }

  Message name() const override { return tr("Share"); }
  void on_shared(msg::ShareOutcome outcome) override { outcome_ = describe(outcome); }

  void draw_dialog(Ui& ui) override {
    const bool linked = !item_.link.empty();
    const bool worded = !item_.words.empty();
    Dialog dialog(ui, {name(), 440});
    if (dialog.title(item_.title, false)) close();
    dialog.begin_body();
    ui.text(outcome_, kStrong.in(Ink::Green), Align::Left, Role::Alert);
    ui.text(explanation());
    if (linked) ui.output(worded ? tr("Message") : tr("Link"), item_.message(), worded ? 136 : 76);

    dialog.begin_footer();
    const Row row(ui, "ways");
    if (linked &&
        ui.button(
            {.label = worded ? tr("Copy") : tr("Copy link"), .accent = Ink::Cyan, .first = true})) {
      hand_over(msg::ShareWay::Copy);
    }
    if (app_.host.can_share && ui.button({tr("Send")})) hand_over(msg::ShareWay::Send);
    if (ui.button({.label = tr("Save file"),
                   .accent = linked ? Ink::None : Ink::Cyan,
                   .first = !linked})) {
      hand_over(msg::ShareWay::Save);
    }
  }

 private:
  Phrase explanation() const {
    if (item_.claimed) {
      return tr(
          "The run is too long for a link, so your friend gets its seed, and your result as a "
          "claim. The file holds the whole run.");
    }
    return item_.link.empty() ? tr("It is too long for a link, so it goes as a file. Import, in "
                                   "Records, opens it.")
                              : tr("The link holds all of it, so nothing is uploaded.");
  }

  void hand_over(msg::ShareWay way) { app_.outbox.send(item_.request(way)); }

  ShareItem item_;
  Phrase outcome_;
};

}  // namespace

void share(Context& app, const Replay& replay) {
  app.open<ShareScreen>(ShareItem::of(replay, app.host.address));
}

void share(Context& app, const Replay& replay, const Showing& showing) {
  // One person cannot race a run of two.
  if (replay.plan.two_players()) return share(app, replay);
  app.open<ShareScreen>(
      ShareItem::challenge(replay, result_of(*replay.plan.mode, showing.performance),
                           challenge_words(replay, showing).in(app.translator), app.host.address));
}

void share(Context& app, const CustomLevel& level) {
  app.open<ShareScreen>(ShareItem::of(level, app.host.address));
}

}  // namespace cellcade
