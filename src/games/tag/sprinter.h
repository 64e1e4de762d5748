// A seat's runner in the smooth modes: its keys, its dash and its speed. People and bots alike
// move through these functions alone.
#pragma once

#include "game/events.h"
#include "game/input.h"
#include "games/tag/state.h"

namespace cellcade::tag {

void take_input(Sprinter& sprinter, Input input);
// One millisecond of running.
void move_sprinter(State& state, Side side, Tick now, Events& events);
// The next time at which a runner who is not frozen may change speed or heading without an input.
Tick next_change_of_pace(const State& state, Side side, Tick now);

// Whoever chases stands still for a moment after a tag.
inline bool chasers_frozen(const State& state, Tick now) {
  return now - state.tagged_at <= state.rules[kFreezeMs];
}
inline bool in_grace(const State& state, Tick now) {
  return now - state.tagged_at <= state.rules[kGraceMs];
}
inline bool is_dashing(const State& state, Side side, Tick now) {
  return now - state.sprinters[side].dashed_at < state.rules[kDashMs];
}
// Without a dash.
inline int32_t pace_of(const State& state, Side side) {
  return state.rules[kRunSpeed] * (side == state.it ? state.rules[kItPercent] : 100) / 100;
}

}  // namespace cellcade::tag
