#include "app/screens/online/round_view.h"

#include "app/screens/play/overlay.h"

namespace cellcade {
namespace {

// The racer just ahead of the one on screen, or for the leader, the one just behind.
const World* nearest_rival(std::span<const Entrant> entrants, int32_t seat) {
  const auto place = std::ranges::find(entrants, seat, &Entrant::seat) - entrants.begin();
  return &entrants[place == 0 ? 1 : place - 1].run->world();
}

}  // namespace

bool RoundView::animating() const {
  return session_.animating() || controls_.timing_a_press() ||
         celebration_.running(app_.clock, app_.host);
}

void RoundView::follow_client() {
  session_.follow_client();
  controls_.controller().carry_holds();
  chooser_.follow(session_.running() && session_.countdown() == 0);
  watch_the_leader();
}

// Whoever has no run to play in a race sees the best one that is still going on.
void RoundView::watch_the_leader() {
  if (client_.game() == nullptr || net::is_match(session_.plan()) || session_.has_own_run()) return;
  if (picked_ || client_.phase() == net::Phase::Over) return;
  if (session_.is_over() && !session_.result_due()) return;
  const std::vector<Entrant> entrants = standings_of(client_);
  const auto leader = std::ranges::find(entrants, false, &Entrant::done);
  const bool shown_is_done =
      std::ranges::find(entrants, session_.shown_seat(), &Entrant::seat)->done;
  if (leader != entrants.end() && shown_is_done) session_.watch(leader->seat);
}

bool RoundView::draw(Ui& ui, Box area) {
  const Plan& plan = session_.plan();
  const std::vector<Entrant> entrants = standings_of(client_);
  const bool plays = client_.game()->own_seat() == session_.shown_seat();
  const Box standings = cut_standings(area, plan, app_.by_touch());
  PlayParts parts = plays ? controls_.parts(ui.viewport().safe) : PlayParts();
  parts.minimal = app_.host.branding.minimal_hud;
  stage_.compose(ui, session_, parts, app_.look().reduced_motion, app_.skin(plan.info()),
                 plays ? controls_.aim() : std::nullopt);
  controls_.controller().set_turned(stage_.turned());
  // A column of standings has a picture of every racer already.
  const bool with_ghost =
      !net::is_match(plan) && !plan.mode->first_cell_deals && standings.w > standings.h;
  const PlayLayout layout = stage_.lay_out_with_ghost(
      parts, area, ui.viewport().scale,
      with_ghost ? nearest_rival(entrants, session_.shown_seat()) : nullptr);

  draw_field(ui, layout);
  draw_figures(ui, layout, entrants);
  if (!layout.minimal) draw_ping(ui, layout.speed);
  const LiveStandings live{entrants, session_.shown_seat(), !session_.has_own_run()};
  if (const std::optional<int32_t> seat = draw_live_standings(ui, standings, live, thumbnail_)) {
    session_.watch(*seat);
    picked_ = true;
  }
  const bool pauses = session_.has_own_run();
  const Icon icon = pauses ? Icon::Pause : Icon::Close;
  const bool pressed = ui.at(layout.pause)
                           .button({.label = pauses ? tr("Pause") : tr("Leave"),
                                    .icon = layout.pause.w < 80 ? icon : Icon::None,
                                    .control = pauses && app_.by_touch() ? "pause" : ""});
  controls_.draw_tools(ui, {layout.tools.begin(), layout.tools.end()});
  controls_.buttons().draw(ui, layout.pad);
  return pressed;
}

void RoundView::draw_field(Ui& ui, const PlayLayout& layout) {
  // As in any ranked run, a pause must not buy time to think.
  const bool hidden = session_.has_own_run() && client_.phase() == net::Phase::Interrupted;
  const Box field = layout.panes[0].frame;
  controls_.place_field(ui, layout.panes[0], stage_.panes()[0], true);
  stage_.draw(ui, layout, hidden, controls_.zoomed_field());
  if (!hidden) controls_.draw_cursor(ui);
  draw_countdown(ui, field, session_.countdown());

  const bool cut = !client_.connection().is_up() && client_.phase() == net::Phase::Playing;
  if (!cut && !session_.is_stalled()) return;
  const Phrase words = tr("Waiting for the network");
  const TextStyle style{kNote.size, Ink::Yellow, true};
  const Box plate =
      box_around({field.centre().x, field.y + 22}, ui.width_of(words, style) + 20, 26);
  ui.draw_lettering(plate, words, style, Ink::Panel, 1);
  ui.twins().add("stall", {Role::Alert, plate, words});
}

void RoundView::draw_figures(Ui& ui, const PlayLayout& layout, std::span<const Entrant> entrants) {
  const Entrant& shown = *std::ranges::find(entrants, session_.shown_seat(), &Entrant::seat);
  const Readout target =
      net::is_match(session_.plan())
          ? Readout{"target", tr("Games won"), join(" : ", entrants[0].wins, entrants[1].wins)}
          : Readout{"target", tr("Place"), join(" / ", shown.place, size_of(entrants))};
  cellcade::draw_figures(
      ui,
      {.plan = session_.plan(),
       .world = session_.world(),
       .status = session_.world().status(session_.viewer()),
       .best = std::nullopt,
       .target = target,
       .practice = !shown.run->ranked(),
       .resting_clock = session_.plan().mode->turn_based && app_.stack.showing_dialog() == nullptr},
      layout);
}

// It stands where a run on one device has its speed, which in a room is chosen before the game.
void RoundView::draw_ping(Ui& ui, Box box) const {
  box = cut_bottom(box, kTouchTarget);
  ui.draw_glass(box, 12);
  const auto ping = static_cast<int64_t>(client_.connection().clock().round_trip_ms());
  ui.at(box).readout({.key = "ping",
                      .caption = tr("Ping"),
                      .value = box.w >= 80 ? tr("%1 ms", ping) : Message(ping),
                      .size = 16,
                      .align = Align::Centre});
}

}  // namespace cellcade
