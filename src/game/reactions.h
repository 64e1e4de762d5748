// How an event looks and sounds. A game's view turns each Event into any number of Reactions; its
// rules never see them.
#pragma once

#include <cstdint>

#include "core/fixed_vector.h"
#include "core/units.h"
#include "game/ink.h"

namespace cellcade {

enum class Effect : uint8_t {
  None,
  Flash,  // the area lights up and fades
  Ring,   // a circle spreads from the area's centre to its width
  Burst,  // sparks fly from the area
  Trail,  // the area is a streak that fades from the top down
  Popup,  // "+points" rises from the area's centre
  Shake,  // the whole pane jolts
};

// An effect together with a note. Each game declares its own as constants.
// The effect also picks the instrument: a flash is plucked, a ring is a bell, a shake is a thud.
struct Cue {
  Effect effect = Effect::None;
  int16_t pitch_hz = 0;  // 0 is silent
  int16_t length_ms = 0;
};

// The cue with its note some steps up a pentatonic scale, for a combo or a streak that grows.
constexpr Cue raised(Cue cue, int32_t steps) {
  constexpr std::array<int32_t, 9> kPercent = {100, 112, 126, 150, 168, 200, 224, 252, 300};
  const int32_t percent = kPercent[std::clamp(steps, 0, size_of(kPercent) - 1)];
  cue.pitch_hz = static_cast<int16_t>(cue.pitch_hz * percent / 100);
  return cue;
}

// A cue played in an area of one pane.
struct Reaction {
  Cue cue;
  Cell at{};  // the area's top left
  Cell size{1, 1};
  Ink ink = Ink::Text;
  int32_t per_unit = 1;  // `at` and `size` are divided by this to give the pane's units
  int32_t points = 0;    // the number that a Popup shows
  uint8_t pane = 0;
};

// Reactions past the capacity are dropped.
using Reactions = FixedVector<Reaction, 64>;

}  // namespace cellcade
