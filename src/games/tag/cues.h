// How the events of the smooth modes look and sound.
#pragma once

#include "game/events.h"
#include "games/tag/state.h"

namespace cellcade::tag {

constexpr Cue kDashCue{Effect::Burst, 392, 50};
constexpr Cue kDashReadyCue{Effect::Ring, 784, 15};
constexpr Cue kTagCue{Effect::Ring, 988, 110};
constexpr Cue kTaggedCue{Effect::Ring, 247, 160};
constexpr Cue kClockCue{Effect::None, 660, 40};
constexpr Cue kWakeCue{Effect::Ring, 165, 140};

constexpr Ink kChaserInk = Ink::Red;
constexpr Ink kSparkInk = Ink::Yellow;
constexpr Ink ink_of(Side side) { return side == kPlayer ? Ink::Green : Ink::Yellow; }

// An event in a square of this many cells around a position.
constexpr Event event_at(Cue cue, Cell at, int32_t cells, Ink ink, int32_t points = 0) {
  const Cell size{cells * 1000, cells * 1000};
  return {cue, {(at.x / 1000) - size.x / 2, (at.y / 1000) - size.y / 2}, size, ink, 1000, points};
}

// `side` was touched.
inline void announce_tag(const State& state, Side side, Events& events) {
  const Cell at = state.sprinters[side].body.at;
  events.push_back(event_at(side == kPlayer ? kTaggedCue : kTagCue, at, 6, Ink::Text));
  events.push_back(event_at({Effect::Burst}, at, 2, ink_of(side)));
  events.push_back({{Effect::Shake}});
}

}  // namespace cellcade::tag
