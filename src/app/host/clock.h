// The browser's two clocks.
#pragma once

#include <cstdint>

#include "core/units.h"

namespace cellcade {

// Both are in milliseconds.
struct Clock {
  double now = 0;   // It never jumps, and input events are stamped with it.
  double date = 0;  // It counts from 1970, and the player can set it to anything.

  // The number of UTC days since 1970, which is also the seed of that day's challenge.
  uint32_t day() const { return static_cast<uint32_t>(date / kDay); }
};

}  // namespace cellcade
