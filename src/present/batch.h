// Turns shapes into the instances that the renderer draws in one call. This is where game units
// become device pixels, and where edges are put on whole pixels so that cells are sharp and even.
#pragma once

#include <vector>

#include "game/scene.h"
#include "present/theme.h"

namespace cellcade {

// What the shader does with a quad.
enum class Shading : uint8_t { Box, Tile, Polygon, Glyph, Veil };

// One instance, in device pixels. The shader reads these fields in this order.
struct Quad {
  Box bounds;    // The pixels to shade.
  Box geometry;  // The box before it is rotated about its centre, or a polygon's first two corners.
  Box more;      // The rotation's cosine and sine, a polygon's last corners, or a veil's opacities.
  float shading = 0;
  float radius = 0;
  float outline_width = 0;
  float blur = 0;
  Colour fill = 0;
  Colour fill_end = 0;  // The other end of the gradient.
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
  void clear();
  void add(const Shape& shape, const Placement& placement);
  // Adds the shapes of one pane, layer by layer. Those of Layer::Over are clipped to `outer_clip`.
  void add(const Scene& scene, int32_t pane, Placement placement, Box outer_clip);
  // Moves every shape down by so many pixels, and makes it fainter.
  void slide(float down, float alpha);

  const std::vector<Quad>& quads() const { return quads_; }
  // Whether any quad has a bitmap. Without one, a cheaper shader will do.
  bool has_glyphs() const { return has_glyphs_; }

 private:
  std::vector<Quad> quads_;
  bool has_glyphs_ = false;
};

}  // namespace cellcade
