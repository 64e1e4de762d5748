// How an event looks and sounds. A game's view turns each Event into any number of Reactions; its
// rules never see them.
#pragma once

#include <cstdint>

#include "core/fixed_vector.h"
#include "game/geometry.h"
#include "game/ink.h"
#include "game/sound.h"

namespace cellcade {

enum class Effect : uint8_t {
  None,
  Flash,   // The area lights up and fades.
  Bloom,   // A round light swells in the area and fades.
  Ring,    // A circle spreads from the area's centre to its width.
  Sparks,  // Bright specks fly out of the area.
  Shards,  // The area breaks into pieces that tumble and fall.
  Dust,    // Soft puffs drift out of the area.
  Stars,   // A ring of stars spreads from the area's centre to its width.
  Trail,   // The area is a streak that fades from the top down.
  Popup,   // "+points" rises from the area's centre.
  Thump,   // The whole pane dips once.
  Shake,   // The whole pane jolts, and a phone vibrates.
};

// An effect and a sound. Either may be missing.
struct Reaction {
  Effect effect = Effect::None;
  // In the pane's units. It also places the sound in stereo, which is central if this is empty.
  Box area{};
  Ink ink = Ink::Text;
  Sound sound{};
  int32_t points = 0;  // The number that a Popup shows.
  uint8_t pane = 0;
};

// A reaction that is only heard.
constexpr Reaction heard(Sound sound, Box area = {}) { return {.area = area, .sound = sound}; }

// Reactions past the capacity are dropped.
using Reactions = FixedVector<Reaction, 64>;

}  // namespace cellcade
