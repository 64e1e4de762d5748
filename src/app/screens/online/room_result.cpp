// The result of a match or a race: who has won, the tally, and the way to the next game.
#include "app/play/goal_words.h"
#include "app/play/titles.h"
#include "app/screens/launch.h"
#include "app/screens/online/room_dialogs.h"
#include "app/screens/online/room_screen.h"
#include "app/screens/online/room_words.h"
#include "app/screens/progress/badges.h"
#include "app/screens/share/share_screen.h"
#include "game/seats.h"
#include "present/format.h"

namespace cellcade {
namespace {

struct Verdict {
  Message headline;
  Message detail{};
  bool own_win = false;
};

Verdict verdict_on_race(std::span<const Entrant> entrants) {
  const auto own = std::ranges::find(entrants, true, &Entrant::own);
  if (own == entrants.end()) return {tr("The race is over")};
  if (own->player->state == net::PlayerState::Left) {
    return {tr("The race is over"), tr("You were away for too long.")};
  }
  if (own->place > 1) return {tr("Place %1 of %2", own->place, size_of(entrants))};
  if (entrants[1].place == 1) return {tr("A draw")};
  return net::merit_of(*own->run, 0) > 0 ? Verdict{tr("You win"), {}, true}
                                         : Verdict{tr("Nobody finished")};
}

Verdict verdict_of(const net::RoomClient& client, const OnlineSession& session,
                   std::span<const Entrant> entrants) {
  const std::optional<net::Ending> ending = client.game_state()->ending;
  const net::Rollback* own = client.game()->own();
  if (ending == net::Ending::Desync || (own != nullptr && own->desynced())) {
    return {tr("The match is void"),
            tr("The two devices saw different games. If it happens again, both should reload.")};
  }
  if (ending == net::Ending::Limit) return {tr("The run has reached its limit")};
  if (!net::is_match(session.plan())) return verdict_on_race(entrants);
  const World& world = session.world();
  if (world.over()) {
    const bool won = entrants[0].own && world.outcome(session.viewer()) == Outcome::Won;
    return {headline_of(session.plan(), world, session.viewer()),
            world.status(session.viewer()).verdict, won};
  }
  if (!entrants[0].own) return {tr("A player has gone")};
  if (entrants[0].player->state == net::PlayerState::Left) {
    return {tr("You lose"), tr("You were away for too long.")};
  }
  return {tr("Your rival has gone"), tr("Wait here for them, or invite somebody else.")};
}

void draw_entrant(Ui& ui, const net::RoomClient& client, const Entrant& entrant, bool match) {
  const net::Member* member = client.member(entrant.player->id);
  const bool ready = member != nullptr && member->ready;
  const Box whole = ui.peek(kTouchTarget + 4);
  ui.draw_ground(whole, 12, Ink::Raised, ready ? Ink::Green : Ink::None);
  Box row = centred(whole, whole.w - 24, whole.h - 6);
  if (!match) ui.at(cut_left(row, 22, 4)).text(entrant.place, kHeading);
  const Message wins = tr_n("%1 win", "%1 wins", entrant.wins);
  const Message figure = match ? wins : format_figure(entrant.figure);
  const Box figure_box = cut_right(row, ui.width_of(figure, kHeading) + 1, kGap);
  const Phrase presence = member == nullptr ? tr("Gone") : member->away ? tr("Away") : Phrase();
  // A watcher's result names the winner by seat.
  const bool by_seat = match && client.game()->own() == nullptr;
  const Phrase side = by_seat && !entrant.player->name.empty()
                          ? seat_name(static_cast<uint8_t>(entrant.seat), {}, true)
                          : Phrase();
  const Message remarks =
      join(" · ", entrant.own ? tr("You") : side, !match && entrant.wins > 0 ? wins : Message(),
           ready ? tr("Ready") : Phrase(), presence);
  draw_name(ui, remarks.empty() ? row : cut_top(row, 24),
            by_seat ? entrant.seat + 1 : entrant.player->id, entrant.player->name);
  ui.at(row).text(remarks, kCaption.in(ready ? Ink::Green : Ink::Dim));
  ui.at(figure_box).text(figure, kHeading);
  ui.at(whole).reserve(whole.h);
}

void draw_buttons(Ui& ui, Context& app, RoomScreen& screen, bool played) {
  const OnlineSession& session = screen.round().session();
  {
    const Row row(ui, "main");
    if (screen.client().seat() > 0) {
      draw_ready_button(ui, screen.client(), played ? tr("Rematch") : tr("Ready"),
                        accent_of(session.plan().info()));
    }
    if (ui.button({.label = tr("Room"), .first = screen.client().seat() == 0})) screen.show_lobby();
  }
  const Row row(ui, "lesser", 4);
  if (ui.button({tr("Watch")})) load_replay(app, session.replay(), Purpose::Watch);
  if (ui.button({tr("Share")})) share(app, session.replay());
  if (ui.button({tr("Leave")})) screen.leave();
}

}  // namespace

void draw_room_result_dialog(Ui& ui, Context& app, RoomScreen& screen) {
  const net::RoomClient& client = screen.client();
  const OnlineSession& session = screen.round().session();
  const Plan& plan = session.plan();
  const std::vector<Entrant> entrants = standings_of(client);
  const Verdict verdict = verdict_of(client, session, entrants);
  const Scene confetti = verdict.own_win ? screen.round().celebration().confetti(ui, app) : Scene();

  Dialog dialog(ui, {.name = tr("Result"),
                     .width = 400,
                     .accent = accent_of(plan.info()),
                     .behind = confetti.shapes()});
  dialog.begin_body();
  if (verdict.own_win && ui.viewport().safe.h >= 700) {
    draw_rosette(ui, ui.reserve(96), {Badge::Kind::Award});
  }
  ui.text(verdict.headline, kTitle.in(verdict.own_win ? accent_of(plan.info()) : Ink::Text),
          Align::Centre, Role::Heading);
  ui.text(verdict.detail, kNote, Align::Centre);
  for (const Entrant& entrant : entrants) draw_entrant(ui, client, entrant, net::is_match(plan));
  for (const Prize& prize : session.prizes()) {
    draw_goal_line(ui, Badge::of(prize), words_for(plan, prize).title);
  }
  if (!client.connection().is_up()) {
    ui.text(tr("Reconnecting"), kNote.in(Ink::Yellow), Align::Centre);
  }
  dialog.begin_footer();
  draw_buttons(ui, app, screen, client.game()->own() != nullptr);
}

}  // namespace cellcade
