// The sky and the land behind Flap. A chapter is a time of day, from the morning on.
#pragma once

#include "game/scene.h"

namespace cellcade::flap {

// Begins a field of this size, with its sky.
void begin_sky(Scene& scene, Point size, int32_t chapter);
// The clouds and the hills, which pass more slowly than the walls. `flown` is in cells.
void draw_distance(Scene& scene, Point size, double flown, int32_t chapter);
// The ground, in the field's lowest row.
void draw_ground(Scene& scene, Point size, double flown);

}  // namespace cellcade::flap
