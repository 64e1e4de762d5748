// What has happened in a run. An event says nothing of how it looks or sounds: the game's view
// decides that (see reactions.h). Rules only write events, so no reader of them can change a run.
#pragma once

#include <cstdint>

#include "core/fixed_vector.h"
#include "core/units.h"

namespace cellcade {

// Each game has an enum of its kinds, which also says what the last three fields mean for each.
struct Event {
  Tick at = 0;
  uint8_t seat = 0;  // who did it or suffered it; 0 if it concerns nobody in particular
  uint8_t kind = 0;
  int32_t value = 0;   // how much: rows, points, or the length of a streak
  Cell place{};        // where, in the units of the game's rules
  int32_t detail = 0;  // which thing, if that may be gone from the state when the event is read

  friend constexpr bool operator==(const Event&, const Event&) = default;
};

// Events past the capacity are dropped, so a fast-forward that never reads them costs nothing.
using Events = FixedVector<Event, 64>;

}  // namespace cellcade
