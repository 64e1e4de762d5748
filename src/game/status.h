// How a run stands, as the overlay and the result screen show it.
#pragma once

#include <cstdint>

#include "core/fixed_vector.h"

namespace cellcade {

// For the first seat.
enum class Outcome : uint8_t { Playing, Won, Lost };

enum class Notation : uint8_t { Count, Clock };

struct Figure {
  const char* label = "";
  int32_t value = 0;
  Notation notation = Notation::Count;
  int32_t goal = 0;  // shown as "value / goal" unless 0
};

struct Status {
  int32_t score = 0;
  // The most important first: a small screen shows only the first few.
  FixedVector<Figure, 8> figures{};
  const char* verdict = "";  // how it ended, in a few words
};

}  // namespace cellcade
