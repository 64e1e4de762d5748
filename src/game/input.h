// One entry of a run's log: a press or a release, an axis value, a chosen cell, or a change of
// handling or speed.
#pragma once

#include <cstdint>

#include "core/units.h"

namespace cellcade {

constexpr int32_t kMaxSeats = 2;
constexpr int32_t kMaxControls = 16;
constexpr int32_t kAxisRange = 1000;
// An axis is sent no more often than this, which keeps a replay of mouse play small.
constexpr Tick kAxisEveryMs = 8;

// The value of a cell control counts the cells of the grid in reading order, from 0.
constexpr int32_t kLastCellNumber = INT16_MAX;
constexpr int32_t cell_number(Cell cell, int32_t width) { return cell.y * width + cell.x; }
constexpr Cell numbered_cell(int32_t number, int32_t width) {
  return {number % width, number / width};
}

// Control numbers below kMaxControls index the game's own list. The numbers below are reserved.
constexpr uint8_t kFirstHandling = 16;  // plus an index into Info::handling
// In a game with handling, this says how long the next press had been held when play began.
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

// A set of a game's controls, with one bit for each.
using Controls = uint32_t;

template <class... Numbers>
constexpr Controls controls_of(Numbers... control) {
  return ((Controls{1} << control) | ...);
}

constexpr bool has_control(Controls set, int32_t control) { return ((set >> control) & 1U) != 0; }

}  // namespace cellcade
