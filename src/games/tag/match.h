// Two seats against the clock. Exactly one is "it", and the other scores.
#pragma once

#include "game/events.h"
#include "games/tag/state.h"

namespace cellcade::tag::match {

// The clock is heard and shown as urgent for this long.
constexpr Tick kClosingMs = 10 * kSecond;

void start(State& state, uint32_t seed);
void tick(State& state, Tick now, Events& events);

inline int32_t score_of(const State& state, Side side) {
  return state.sprinters[side].free_ms / kSecond;
}

// Rounded up, so that the clock shows zero only at the end.
inline int32_t seconds_left(const State& state, Tick now) {
  return (state.rules[kMatchMs] - now + kSecond - 1) / kSecond;
}

}  // namespace cellcade::tag::match
