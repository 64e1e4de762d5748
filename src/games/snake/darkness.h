// Draws the night over the field, with a pool of light round the lantern and whatever else glows.
#pragma once

#include "game/scene.h"
#include "games/snake/state.h"

namespace cellcade::snake {

void draw_darkness(const State& state, Tick now, Scene& scene);

}  // namespace cellcade::snake
