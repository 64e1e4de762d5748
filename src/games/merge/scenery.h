// The cloth with sweets behind Merge, and the tin that holds its tiles.
#pragma once

#include "game/scene.h"

namespace cellcade::merge {

void paint_cloth(Scene& scene, Box area, int32_t chapter);
void paint_tin(Scene& scene, Box area, int32_t chapter);

}  // namespace cellcade::merge
