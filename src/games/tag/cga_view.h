// The picture of the CGA game. view.cpp has that of the smooth modes.
#pragma once

#include "game/scene.h"
#include "games/tag/state.h"

namespace cellcade::tag {

void draw_cga(const State& state, Scene& scene);

}  // namespace cellcade::tag
