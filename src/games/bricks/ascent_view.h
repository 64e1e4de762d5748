// Draws what an ascent adds to the court: the perks at work, the shelf that holds them, and the
// offer.
#pragma once

#include "game/scene.h"
#include "games/bricks/state.h"

namespace cellcade::bricks {

void draw_ascent(const State& state, Tick now, Scene& scene);

}  // namespace cellcade::bricks
