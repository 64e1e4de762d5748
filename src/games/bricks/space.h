// The world of Bricks: a court in space, with another sky and another planet in each chapter.
#pragma once

#include "game/scene.h"

namespace cellcade::bricks {

// The strip under the court, which shows the lives and the powers.
constexpr float kStripHeight = 1.7F;
// An ascent has a shelf for its perks under that.
constexpr float kShelfHeight = 2;

void paint_space(Scene& scene, Box area, int32_t chapter);
// The court, with the strip under it.
void paint_court(Scene& scene, Box area, int32_t chapter);
void paint_court_with_shelf(Scene& scene, Box area, int32_t chapter);

}  // namespace cellcade::bricks
