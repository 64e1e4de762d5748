// The dark table behind Five, and the wooden board on it.
#pragma once

#include "game/scene.h"

namespace cellcade::five {

constexpr Rgb kWood = 0xE3B56B;

void paint_table(Scene& scene, Box area, int32_t chapter);
void paint_board(Scene& scene, Box area, int32_t chapter);

}  // namespace cellcade::five
