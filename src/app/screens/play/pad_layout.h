// Arranges a mode's bindings as on-screen buttons: arrows under the left thumb, the rest under the
// right, or for a left-handed player the other way round.
#pragma once

#include <array>

#include "core/fixed_vector.h"
#include "game/info.h"
#include "game/scene.h"

namespace cellcade {

constexpr float kSmallestPadButton = 56;

struct PadLayout {
  struct Key {
    int32_t binding = 0;
    Box box;
  };

  FixedVector<Key, 16> keys;
  std::array<Box, 2> thumbs{};  // around the left and the right ones; empty where there are none
};

enum class PadPlace : uint8_t { Below, Beside };

// At the bottom of `area`, with buttons `size` high.
PadLayout lay_out_pad(Bindings bindings, Box area, PadPlace place, float size, bool left_handed);

}  // namespace cellcade
