// Turns shapes into the instances that the renderer draws in one call. This is where game units
// become device pixels, and where edges are put on whole pixels so that cells are sharp and even.
#pragma once

#include <vector>

#include "game/scene.h"
#include "present/theme.h"

namespace cellcade {

// One instance, in device pixels. The shader reads these fields in this order.
struct Quad {
  Box bounds;    // the pixels to shade
  Box geometry;  // the shape's box, or a stroke's start and extent
  float form = 0;
  float size = 0;  // corner radius, half a stroke's thickness, or the pitch of dots
  float outline_width = 0;
  Colour fill = 0;
  Colour outline = 0;
  Bitmap glyph{};
};

// Where a shape's units lie on the screen, in device pixels.
struct Placement {
  Point origin;
  float unit = 1;
  Box clip;
  Palette palette{};
};

class Batch {
 public:
  void clear() { quads_.clear(); }
  void add(const Shape& shape, const Placement& placement);
  const std::vector<Quad>& quads() const { return quads_; }

 private:
  std::vector<Quad> quads_;
};

}  // namespace cellcade
