// What the renderer draws under one window's widgets.
#pragma once

#include <vector>

#include "present/batch.h"

namespace cellcade {

// A picture that does not move, such as a backdrop. The renderer draws its shapes once, into a
// texture, and from then on only copies that.
struct Still {
  uint32_t key = 0;  // A checksum of all that the picture depends on.
  Cell pixels;
  Batch shapes;  // They count from the picture's own top left.
};

// A still in its place on screen, in device pixels.
struct PlacedStill {
  const Still* still = nullptr;
  Point corner;
  float radius = 0;  // Its corners are rounded off by this much.
  float alpha = 1;
};

struct ShapeLayer {
  std::vector<PlacedStill> stills;
  Batch shapes;  // They lie over the stills.

  // Moves the whole layer down by so many pixels, and makes it fainter.
  void slide(float down, float alpha) {
    for (PlacedStill& placed : stills) {
      placed.corner.y += down;
      placed.alpha *= alpha;
    }
    shapes.slide(down, alpha);
  }
};

}  // namespace cellcade
