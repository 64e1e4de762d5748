#include "games/tag/sprinter.h"

#include "games/tag/events.h"

namespace cellcade::tag {
namespace {

// Even the shortest tap makes a step that can be seen.
constexpr Tick kShortestRunMs = 40;
// A dash pressed a moment before it is ready still happens.
constexpr Tick kDashPatienceMs = 150;

void try_dash(State& state, Side side, Tick now, Events& events) {
  Sprinter& sprinter = state.sprinters[side];
  if (now < sprinter.dash_ready_at || sprinter.facing == Cell{}) return;
  sprinter.dash_asked_at = kLongAgo;
  sprinter.dashed_at = now;
  sprinter.dash_ready_at = now + state.rules[kDashEveryMs];
  events.push_back({now, side, kDashed, 0, sprinter.body.at});
}

}  // namespace

void take_input(Sprinter& sprinter, Input input) {
  const bool down = input.value != 0;
  if (input.control == kDash && down) sprinter.dash_asked_at = input.at;
  if (input.control > kRight) return;
  auto& pressed = sprinter.pressed;
  pressed[input.control] = down ? ++sprinter.presses : 0;
  // Of two opposite keys the later wins.
  sprinter.wanted = {sign(pressed[kRight] - pressed[kLeft]), sign(pressed[kDown] - pressed[kUp])};
  if (!down) return;
  sprinter.facing = sprinter.wanted;
  sprinter.pressed_at = input.at;
}

void move_sprinter(State& state, Side side, Tick now, Events& events) {
  Sprinter& sprinter = state.sprinters[side];
  const bool frozen = side == state.it && chasers_frozen(state, now);
  if (sprinter.wanted != Cell{}) sprinter.facing = sprinter.wanted;
  if (now == sprinter.dash_ready_at) {
    events.push_back({now, side, kDashReady, 0, sprinter.body.at});
  }
  if (!frozen && now - sprinter.dash_asked_at <= kDashPatienceMs)
    try_dash(state, side, now, events);

  const bool dashing = is_dashing(state, side, now);
  const bool running =
      dashing || sprinter.wanted != Cell{} || now - sprinter.pressed_at < kShortestRunMs;
  sprinter.body.turn_to(running && !frozen ? sprinter.facing : Cell{});
  const int32_t pace = pace_of(state, side);
  sprinter.body.advance(state.field, dashing ? pace * state.rules[kDashPercent] / 100 : pace, now);
}

Tick next_change_of_pace(const State& state, Side side, Tick now) {
  const Sprinter& sprinter = state.sprinters[side];
  return earliest_after(now, {sprinter.dash_ready_at, sprinter.dashed_at + state.rules[kDashMs],
                              sprinter.pressed_at + kShortestRunMs});
}

}  // namespace cellcade::tag
