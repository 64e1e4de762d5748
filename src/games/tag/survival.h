// One seat collects sparks among chasers. The chasers are part of the rules: replays run them
// again.
#pragma once

#include "game/events.h"
#include "games/tag/state.h"

namespace cellcade::tag::survival {

// A new chaser shows where it will start for this long, still and harmless.
constexpr Tick kWarningMs = 1500;
constexpr int32_t kLongestStreak = 5;

void start(State& state, uint32_t seed);
void tick(State& state, Tick now, Events& events);

// Every second chaser makes for where the player is going.
constexpr bool is_ambusher(int32_t chaser) { return chaser % 2 == 1; }

// What a spark would be worth now.
inline int32_t spark_value(const State& state, Tick now) {
  const bool in_time = now - state.survival.collected_at <= state.rules[kStreakMs];
  return in_time ? std::min(state.survival.streak + 1, kLongestStreak) : 1;
}

}  // namespace cellcade::tag::survival
