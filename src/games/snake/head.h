// Draws a snake's head, with its face and whatever it wears.
#pragma once

#include "games/snake/coil.h"

namespace cellcade::snake {

// A snake that swaps has a second head for a tail.
void draw_heads(Scene& scene, const State& state, const Coil& coil, Tick now);

}  // namespace cellcade::snake
