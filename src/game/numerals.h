// Numbers that are part of a field, such as those on tiles. They are made of strokes and not of
// text, so they scale, move and are clipped with the field, and appear in its small pictures too.
#pragma once

#include "game/scene.h"

namespace cellcade {

struct Numeral {
  Point centre;
  float height = 0.5F;
  Paint paint = Ink::Text;
  float widest = 1;  // A long number shrinks until it is no wider than this.
  // So many strokes make a full circle. Small numerals, of which a field may have hundreds, can do
  // with fewer.
  int32_t smoothness = 20;
};

// Draws a number that is not negative. It stands upright even in a turned field.
void draw_number(Scene& scene, int32_t number, const Numeral& numeral);

}  // namespace cellcade
