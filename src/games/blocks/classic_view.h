// The period looks of the classic modes.
#pragma once

#include "game/scene.h"
#include "games/blocks/state.h"

namespace cellcade::blocks {

void draw_vga(const State& state, Scene& scene);
void draw_grid(const State& state, Scene& scene);

}  // namespace cellcade::blocks
