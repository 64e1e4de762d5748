// Draws free play: the field, and under it a strip with the lives, the powers and the streak.
#pragma once

#include "game/scene.h"
#include "games/bricks/state.h"

namespace cellcade::bricks {

void draw_court(const State& state, Tick now, Scene& scene);

}  // namespace cellcade::bricks
