// What just happened, for sound and effects. Rules only write events, so nothing that reads them
// can change a run.
#pragma once

#include <cstdint>

#include "core/fixed_vector.h"
#include "core/units.h"
#include "game/ink.h"

namespace cellcade {

enum class Effect : uint8_t {
  None,
  Flash,  // the area lights up and fades
  Ring,   // a circle spreads from the area's centre
};

// How a kind of event looks and sounds. Each game declares its own as constants.
struct Cue {
  Effect effect = Effect::None;
  int16_t pitch_hz = 0;  // 0 is silent
  int16_t length_ms = 0;
};

struct Event {
  Cue cue;
  Cell at{};  // the area's top left, in the field's cells
  Cell size{1, 1};
  Ink ink = Ink::Text;
};

// Events past the capacity are dropped, so a fast-forward that never reads them costs nothing.
using Events = FixedVector<Event, 64>;

}  // namespace cellcade
