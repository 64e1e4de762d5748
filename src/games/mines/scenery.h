// The shore of dunes behind Mines, and the rim of its field.
#pragma once

#include "game/scene.h"

namespace cellcade::mines {

constexpr Rgb kDeep = 0x0B3540;

void paint_dunes(Scene& scene, Box area, int32_t chapter);
void paint_plot(Scene& scene, Box area, int32_t chapter);

}  // namespace cellcade::mines
