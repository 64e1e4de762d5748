// How a run stands, as the overlay and the result screen show it.
#pragma once

#include <cstdint>

#include "core/fixed_vector.h"

namespace cellcade {

// For the first seat.
enum class Outcome : uint8_t { Playing, Won, Lost };

enum class Notation : uint8_t {
  Count,
  Clock,       // milliseconds as 3:12
  Stopwatch,   // milliseconds as 3:12.045
  Hundredths,  // 250 as 2.50
};

// Records store these numbers.
constexpr int32_t kLastNotation = static_cast<int32_t>(Notation::Hundredths);
constexpr int32_t kMostFigures = 8;

struct Figure {
  const char* label = "";
  int32_t value = 0;
  Notation notation = Notation::Count;
  int32_t goal = 0;  // shown as "value / goal" unless 0
};

using Figures = FixedVector<Figure, kMostFigures>;
using Splits = FixedVector<Tick, 16>;
constexpr int32_t kPacePoints = 32;

struct Status {
  int32_t score = 0;
  // The most important first: a small screen shows only the first few.
  Figures figures{};
  int32_t lesser_figures = 0;  // how many at the end may stand apart from the others
  const char* verdict = "";    // how it ended, in a few words
  const char* headline = "";   // the result's title, where "You win" or "Game over" would be wrong
  bool drawn = false;          // neither seat has won; the outcome is then Lost
  int32_t reached = 0;         // the level, for an option that is earned
  int32_t aim = 0;             // where the axis stands, for a finger to drag it from
  Tick move_began = 0;         // when the last move ended; undo goes back to the one before

  Splits splits{};  // when each multiple of `split_every` was reached
  int32_t split_every = 0;
  FixedVector<int32_t, kPacePoints> pace{};  // hundredths, over equal stretches of the run
  const char* pace_label = "";
};

}  // namespace cellcade
