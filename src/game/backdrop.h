// What the painters of the games' backdrops share.
#pragma once

#include "game/scene.h"

namespace cellcade {

// Covers the whole area with a colour that changes from the top to the bottom.
void fill_backdrop(Scene& scene, Box area, Rgb top, Rgb bottom);
// How large to paint the things in a backdrop. It is 1 where the shorter side has 600 pixels.
float backdrop_scale(Box area);

// The plain surround of a classic mode: the dark face of a monitor, or a desktop of its time.
void paint_monitor(Scene& scene, Box area, int32_t chapter);
void paint_desktop(Scene& scene, Box area, int32_t chapter);

}  // namespace cellcade
