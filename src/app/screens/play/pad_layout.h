// Arranges a mode's bindings as on-screen buttons: arrows under the left thumb, the rest under the
// right, or for a left-handed player the other way round. Eight arrows become a stick, and a mode
// that is played by dragging gets a zone for the thumb. Two players get a corner each.
#pragma once

#include <array>

#include "core/fixed_vector.h"
#include "game/geometry.h"
#include "game/info.h"

namespace cellcade {

constexpr float kSmallestPadButton = 56;

struct PadSpec {
  Bindings bindings{};  // It is empty if there are no on-screen buttons.
  bool drags = false;   // The mode has an axis that a finger drags.
  bool extras = false;  // The player wants the bindings with Offer::Extra too.
  bool left_handed = false;
};

struct PadLayout {
  struct Key {
    int32_t binding = 0;
    Box box;
  };

  FixedVector<Key, 24> keys;
  std::array<Box, 2> thumbs{};  // Around the left and the right ones. Empty where there are none.
  std::array<Box, kMaxSeats>
      sticks{};  // Where a seat has one, its arrows' keys are the ninths of it.
  bool for_two = false;
  Box zone;  // Where a thumb can drag without covering the field.
};

// With two players, each corner has its player's name in this much at its top.
constexpr float kSeatLabel = 20;

enum class PadPlace : uint8_t { Below, Beside };

// At the bottom of `area`, with buttons `size` high.
PadLayout lay_out_pad(PadSpec spec, Box area, PadPlace place, float size);

}  // namespace cellcade
