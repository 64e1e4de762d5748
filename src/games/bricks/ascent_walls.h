// The seeded walls of an ascent.
#pragma once

#include "games/bricks/state.h"

namespace cellcade::bricks {

// Builds the wall of the present level, and returns its name. It depends on the seed and the level
// alone, so every pick leads to the same walls.
Phrase build_ascent_wall(State& state);
// Turns so many of the coloured bricks into this one, in mirrored pairs.
void sprinkle(Wall& wall, char brick, int32_t count, Rng& rng);

}  // namespace cellcade::bricks
