// The look of the things in the court. Each kind of brick and capsule has a shape or a sign of its
// own besides its colour.
#pragma once

#include <span>

#include "game/scene.h"
#include "games/bricks/court.h"

namespace cellcade::bricks {

// A line of a sign, in hundredths of a unit from the sign's centre.
struct Line {
  int8_t x1, y1, x2, y2;
  int8_t thickness = 13;
  int8_t radius = 0;  // If it has one, it is a ring round its first end.
};

void draw_lines(Scene& scene, std::span<const Line> lines, Point centre, Ink ink, float alpha);
// The sign is about 0.9 by 0.6 units.
void draw_sign(Scene& scene, Power power, Point centre, Ink ink, float alpha = 1);
void draw_capsule(Scene& scene, Power power, Point centre);
// `squash` is 1 at the moment that a ball hits it, and 0 at rest.
void draw_paddle(Scene& scene, Point centre, float width, float squash);
// The ball with a trail of light that reaches back to `tail`.
void draw_ball(Scene& scene, Point centre, Point tail, bool piercing);
void draw_brick(Scene& scene, char brick, int32_t row, Box box, float alpha);

}  // namespace cellcade::bricks
