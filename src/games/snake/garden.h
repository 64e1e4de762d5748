// The world of Snake: a mown lawn among hedges, in four seasons. A chapter is a season.
#pragma once

#include "game/scene.h"

namespace cellcade::snake {

void paint_hedges(Scene& scene, Box area, int32_t chapter);
void paint_hedges_by_night(Scene& scene, Box area, int32_t chapter);
// The lawn within a wooden edging, and the same with open edges.
void paint_lawn(Scene& scene, Box area, int32_t chapter);
void paint_open_lawn(Scene& scene, Box area, int32_t chapter);

// The lawn as one flat colour, and the colour of a shadow on it.
Paint grass_of(int32_t chapter);
Paint shadow_of(int32_t chapter);

void draw_stone(Scene& scene, Box cell, Paint shadow);
void draw_apple(Scene& scene, Point centre, float size, Paint shadow);
void draw_toadstool(Scene& scene, Point centre, float size, Paint shadow);

}  // namespace cellcade::snake
