// The dialogs of a room. room_result.cpp has the result.
#include "app/screens/online/room_dialogs.h"

#include "app/screens/launch.h"
#include "app/screens/online/room_screen.h"
#include "app/screens/online/room_words.h"
#include "app/screens/play/play_dialogs.h"
#include "app/screens/settings/handling_screen.h"
#include "app/screens/settings/settings_screen.h"

namespace cellcade {
namespace {

struct Interruption {
  Phrase title;
  Message detail;
  bool may_resume = false;
};

int64_t seconds_until(const net::RoomClient& client, int64_t deadline) {
  return static_cast<int64_t>(std::max(0.0, client.ms_until(deadline) / kSecond));
}

Interruption describe_interruption(const net::RoomClient& client) {
  if (!client.connection().is_up() && !client.paused_alone()) {
    return {tr("Reconnecting"), tr("The connection is lost. The match waits for you.")};
  }
  const net::Game& game = *client.game_state();
  const bool plays = client.seat() > 0;
  for (const net::Player& player : game.players) {
    const bool own = player.id == client.own_id();
    if (!player.deadline || own != client.paused_alone()) continue;
    const int64_t left = seconds_until(client, *player.deadline);
    if (own) {
      return {tr("Paused"), tr("The race goes on. Your place is kept for %1 s.", left), true};
    }
    return {plays ? tr("Your rival is away") : tr("A player is away"),
            tr("The match waits for %1 s more.", left)};
  }
  if (client.paused_alone() || !game.paused_by) return {tr("Paused"), {}, client.paused_alone()};
  const bool by_rival = plays && game.paused_by != client.own_id();
  return {by_rival ? tr("Your rival has paused") : tr("Paused"), tr("Either player can resume."),
          plays};
}

}  // namespace

void draw_connecting_dialog(Ui& ui, RoomScreen& screen) {
  Dialog dialog(ui, {tr("Connecting"), 340});
  ui.heading(tr("Connecting"), kTitle);
  dialog.begin_body();
  ui.text(join(" ", tr("Room code"), spelled_code(screen.code())));
  if (ui.button({.label = tr("Cancel"), .first = true})) screen.leave();
}

void draw_failure_dialog(Ui& ui, Context& app, RoomScreen& screen, net::Failure failure) {
  const FailureWords words = words_for(failure);
  Dialog dialog(ui, {.name = words.title, .width = 400, .accent = Ink::Orange});
  ui.text(words.title, kTitle, Align::Left, Role::Alert);
  dialog.begin_body();
  ui.text(words.advice, kBody);
  dialog.begin_footer();
  const Row row(ui, "ways");
  if (ui.button({.label = words.may_pass ? tr("Try again") : tr("New room"),
                 .accent = Ink::Accent,
                 .first = true})) {
    if (words.may_pass) {
      screen.client().try_again();
    } else {
      host_room(app, screen.client().plan().value_or(plan_for_friends(app)));
    }
  }
  if (ui.button({tr("Leave")})) screen.leave();
}

void draw_leaving_dialog(Ui& ui, RoomScreen& screen) {
  Dialog dialog(ui, {tr("Leave the room?"), 340});
  ui.heading(tr("Leave the room?"), kTitle);
  dialog.begin_body();
  const Row row(ui, "answers");
  if (ui.button({.label = tr("Stay"), .accent = Ink::Accent, .first = true})) screen.stay();
  if (ui.button({tr("Leave")})) screen.leave();
}

void draw_interruption_dialog(Ui& ui, Context& app, RoomScreen& screen) {
  net::RoomClient& client = screen.client();
  const OnlineSession& session = screen.round().session();
  const Plan& plan = session.controls_plan();
  const Interruption interruption = describe_interruption(client);
  Dialog dialog(ui, {.name = interruption.title, .width = 380, .accent = accent_of(plan.info())});
  ui.text(interruption.title, kTitle, Align::Left, Role::Alert);
  dialog.begin_body();
  ui.text(interruption.detail, kBody);
  if (interruption.may_resume &&
      ui.button({.label = tr("Resume"), .accent = accent_of(plan.info()), .first = true})) {
    client.set_paused(false);
  }
  {
    const Row row(ui, "lesser");
    if (ui.button({tr("Settings")})) app.open<SettingsScreen>();
    if (session.has_own_run() && plan.has_handling() && ui.button({tr("Handling")})) {
      app.open<HandlingScreen>(*plan.game);
    }
    if (client.paused_alone() && ui.button({tr("Give up")})) client.game()->stop();
    if (ui.button({tr("Leave")})) screen.leave();
  }
  if (session.has_own_run()) draw_controls(ui, app, plan);
}

}  // namespace cellcade
