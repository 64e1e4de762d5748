// One entry of a run's log: a button edge, an axis value, or a change of handling or speed.
#pragma once

#include <cstdint>

#include "core/units.h"

namespace cellcade {

constexpr int32_t kMaxSeats = 2;
constexpr int32_t kMaxControls = 16;
constexpr int32_t kAxisRange = 1000;
constexpr Tick kAxisEveryMs = 8;  // keeps a replay of mouse play small

// Control numbers below kMaxControls index the game's own list. These follow them.
constexpr uint8_t kFirstHandling = 16;  // plus an index into Info::handling
// For a game with handling: how long the press that follows had been held when play began.
constexpr uint8_t kHeldBeforeControl = 30;
constexpr Tick kLongestHeldBefore = 2 * kSecond;
constexpr uint8_t kSpeedControl = 31;  // recorded for the viewer; no game ever sees it

constexpr int32_t kSlowest = 25;
constexpr int32_t kFullSpeed = 100;
constexpr int32_t kFastest = 400;

struct Input {
  Tick at = 0;
  uint8_t seat = 0;
  uint8_t control = 0;
  int16_t value = 0;  // for a button, 1 pressed and 0 released

  friend constexpr bool operator==(Input, Input) = default;
};

// A set of a game's controls, a bit for each.
using Controls = uint32_t;

template <class... Numbers>
constexpr Controls controls_of(Numbers... control) {
  return ((Controls{1} << control) | ...);
}

constexpr bool has_control(Controls set, int32_t control) { return ((set >> control) & 1U) != 0; }

}  // namespace cellcade
