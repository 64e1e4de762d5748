#include "app/screens/online/friend_screen.h"

#include "app/play/titles.h"
#include "app/screens/game/plan_pickers.h"
#include "app/screens/launch.h"
#include "net/room_code.h"
#include "present/format.h"

namespace cellcade {
namespace {

class JoinScreen final : public DialogScreen {
 public:
  using DialogScreen::DialogScreen;

  Message name() const override { return tr("Join a room"); }

  // A whole code needs no further press.
  void draw_dialog(Ui& ui) override {
    Dialog dialog(ui, {name(), 380});
    if (dialog.title(name(), false)) close();
    dialog.begin_body();
    ui.text(tr("Type the code that your friend's screen shows."), kBody);
    if (std::optional<std::string> typed = ui.field(tr("Room code"), typed_, true)) {
      typed_ = std::move(*typed);
      if (const std::optional<std::string> code = net::read_room_code(typed_)) {
        join_room(app_, *code);
      }
    }
    const auto is_mark = [](char c) { return !is_space(c) && c != '-'; };
    if (static_cast<size_t>(std::ranges::count_if(typed_, is_mark)) >= net::kCodeLength) {
      ui.text(tr("A code has eight letters and digits, and never 0, 1, I, L or O."),
              kNote.in(Ink::Yellow), Align::Left, Role::Alert);
    }
  }

 private:
  std::string typed_;
};

class FriendScreen final : public DialogScreen {
 public:
  using DialogScreen::DialogScreen;

  Message name() const override { return tr("Play a friend"); }

  void draw_dialog(Ui& ui) override {
    Dialog dialog(ui, {.name = name(), .width = 460, .accent = Ink::Accent});
    if (dialog.title(name())) close();
    dialog.begin_body();
    if (!app_.host.server.empty()) draw_rooms(ui);
    draw_one_screen(ui);
    draw_challenges(ui);
  }

 private:
  void draw_rooms(Ui& ui) {
    ui.heading(tr("Two devices, one link"), kStrong);
    ui.text(tr("A match for two, or a race for up to eight."));
    const Row row(ui, "rooms");
    if (ui.button({tr("Invite"), Ink::Accent})) host_room(app_, plan_for_friends(app_));
    if (ui.button({tr("Join")})) open_join_screen(app_);
  }

  void draw_one_screen(Ui& ui) {
    if (plan_for_friends(app_).mode->seats == 1) return;
    ui.heading(tr("Two players, one screen"), kStrong);
    ui.text(app_.by_touch() ? tr("Each of you has buttons on your own side.")
                            : tr("Share the keyboard, or take a gamepad each."));
    const Row row(ui, "one screen");
    for (const Entry& game : app_.site.games()) {
      const Mode& mode = mode_for_friends(*game.info);
      if (mode.seats > 1 &&
          ui.button({.label = game.info->title, .name = tr("%1 for two", game.info->title)})) {
        open_fresh_run(app_, chosen_plan(app_, game, mode).with_players(2));
      }
    }
  }

  void draw_challenges(Ui& ui) {
    ui.heading(tr("A challenge link"), kStrong);
    ui.text(tr("Send your best run. Your friend races its ghost whenever they like."));
    for (const Entry& game : app_.site.games()) {
      const Plan plan =
          chosen_plan(app_, game, app_.data.settings.mode(*game.info)).with_players(1);
      const RecordList best = app_.data.records.best(plan, 1);
      if (!best.empty() && best[0]->has_replay) {
        const Message result = format_result(*plan.mode, best[0]->result(*plan.mode).value_or(0));
        if (ui.button({tr("Send %1", join(" · ", title_of(plan), result))})) {
          load_record(app_, *best[0], Purpose::Send);
        }
      } else if (ui.button({tr("Set a score in %1", game.info->title)})) {
        open_fresh_run(app_, plan);
        app_.notices.add(tr("When the run is over, Share sends it as a challenge."));
      }
    }
  }
};

}  // namespace

void open_friend_screen(Context& app) { app.open<FriendScreen>(); }

void open_join_screen(Context& app) { app.open<JoinScreen>(); }

}  // namespace cellcade
