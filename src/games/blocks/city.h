// The world of Blocks: a city under a sky that changes with each chapter, and the well before it.
#pragma once

#include "game/scene.h"

namespace cellcade::blocks {

void paint_city(Scene& scene, Box area, int32_t chapter);
// The top row of the area is the hidden one in which pieces appear.
void paint_well(Scene& scene, Box area, int32_t chapter);

}  // namespace cellcade::blocks
