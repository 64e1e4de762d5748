// The look of bricks and capsules. Each kind has a shape or a sign of its own besides its colour.
#pragma once

#include "game/scene.h"
#include "games/bricks/court.h"

namespace cellcade::bricks {

// The sign is about 0.9 by 0.6 units.
void draw_sign(Scene& scene, Power power, Point centre, Ink ink, float alpha = 1);
void draw_capsule(Scene& scene, Power power, Point centre);
void draw_brick(Scene& scene, char brick, int32_t row, Box box, float alpha);

}  // namespace cellcade::bricks
