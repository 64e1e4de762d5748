#include "present/batch.h"

#include <algorithm>
#include <cmath>

namespace cellcade {
namespace {

Box snapped(Box box) {
  const float x = std::rint(box.x);
  const float y = std::rint(box.y);
  return {x, y, std::max(1.0F, std::rint(box.right()) - x),
          std::max(1.0F, std::rint(box.bottom()) - y)};
}

// Makes the quad this box, rotated so that its x axis points along `axis`.
void set_box(Quad& quad, Box box, Point axis, float margin) {
  quad.geometry = box;
  quad.more = {axis.x, axis.y};
  quad.radius = std::min(quad.radius, std::min(box.w, box.h) / 2);
  // The rounded corners take no more room when they turn.
  const Box core = box.inset(quad.radius);
  const float cosine = std::abs(axis.x);
  const float sine = std::abs(axis.y);
  quad.bounds =
      box_around(box.centre(), core.w * cosine + core.h * sine, core.w * sine + core.h * cosine)
          .inset(-quad.radius - margin - quad.blur / 2);
}

void set_tile(Quad& quad, Box cell, float unit) {
  const float gap = std::max(1.0F, std::rint(std::min(unit, cell.h) * 0.07F));
  const float before = std::floor(gap / 2);
  quad.shading = static_cast<float>(Shading::Tile);
  quad.radius = std::min(unit, cell.h) * 0.2F;
  set_box(quad, {cell.x + before, cell.y + before, cell.w - gap, cell.h - gap}, {1, 0}, 0);
}

// A stroke is a box with round ends, whose y axis runs from its start to its end.
void set_stroke(Quad& quad, Box line, float thickness) {
  const float length = length_of({line.w, line.h});
  const Point axis = length > 0 ? Point{line.h / length, -line.w / length} : Point{1, 0};
  set_box(quad, box_around(line.centre(), thickness, length + thickness), axis, 0.5F);
}

void set_polygon(Quad& quad, std::array<Point, 4> corners, const Placement& placement) {
  Point low{INFINITY, INFINITY};
  Point high{-INFINITY, -INFINITY};
  for (Point& corner : corners) {
    corner = placement.origin + corner * placement.unit;
    low = {std::min(low.x, corner.x), std::min(low.y, corner.y)};
    high = {std::max(high.x, corner.x), std::max(high.y, corner.y)};
  }
  quad.shading = static_cast<float>(Shading::Polygon);
  quad.geometry = {corners[0].x, corners[0].y, corners[1].x, corners[1].y};
  quad.more = {corners[2].x, corners[2].y, corners[3].x, corners[3].y};
  quad.bounds = Box{low.x, low.y, high.x - low.x, high.y - low.y}.inset(-0.5F - quad.blur / 2);
}

// A veil is a gradient from clear to its colour, and each corner says how far along that it is.
void set_veil(Quad& quad, Box box, const std::array<float, 4>& opacities) {
  quad.shading = static_cast<float>(Shading::Veil);
  quad.bounds = quad.geometry = box;
  quad.more = {opacities[0], opacities[1], opacities[2], opacities[3]};
  quad.fill = 0;
}

void set_colours(Quad& quad, const Shape& shape, Palette palette) {
  const Gradient& gradient = shape.gradient;
  quad.fill = quad.fill_end = palette.shape(shape.fill, shape.alpha);
  const bool changes_colour = !gradient.to.empty() && !palette.plain();
  if (changes_colour || gradient.alpha != 1) {
    quad.fill_end =
        palette.shape(changes_colour ? gradient.to : shape.fill, shape.alpha * gradient.alpha);
  }
  if (shape.outline_width > 0) quad.outline = palette.shape(shape.outline, shape.alpha);
}

}  // namespace

void Batch::clear() {
  quads_.clear();
  has_glyphs_ = false;
}

void Batch::add(const Shape& shape, const Placement& placement) {
  if (shape.blur > 0 && placement.palette.scenery != Scenery::Full) return;
  const float unit = placement.unit;
  Quad quad;
  set_colours(quad, shape, placement.palette);
  if (quad.fill == 0 && quad.outline == 0) return;
  if (quad.outline != 0) quad.outline_width = std::max(1.0F, std::rint(shape.outline_width * unit));
  quad.radius = shape.size * unit;
  quad.blur = shape.blur * unit;

  const Box box{placement.origin.x + shape.box.x * unit, placement.origin.y + shape.box.y * unit,
                shape.box.w * unit, shape.box.h * unit};
  switch (shape.form) {
    case Form::Rect: set_box(quad, snapped(box), {1, 0}, 0); break;
    case Form::Tile:
      set_tile(quad, snapped(box), unit);
      if (placement.palette.patterns && std::abs(box.w - box.h) < 1) {
        quad.glyph = placement.palette.pattern(shape.fill.ink);
        has_glyphs_ = true;
      }
      break;
    case Form::Sprite:
      set_box(quad, box, shape.angle == 0 ? Point{1, 0} : around(shape.angle / kFullCircle + 0.25F),
              0.5F);
      break;
    case Form::Stroke: set_stroke(quad, box, shape.size * unit); break;
    case Form::Polygon: set_polygon(quad, shape.corners, placement); break;
    case Form::Veil: set_veil(quad, snapped(box), shape.opacities); break;
    case Form::Glyph:
      set_box(quad, snapped(box), {1, 0}, 0);
      quad.shading = static_cast<float>(Shading::Glyph);
      quad.glyph = shape.glyph;
      has_glyphs_ = true;
      break;
  }
  quad.bounds = overlap(quad.bounds, placement.clip);
  if (quad.bounds.w > 0 && quad.bounds.h > 0) quads_.push_back(quad);
}

void Batch::slide(float down, float alpha) {
  for (Quad& quad : quads_) {
    quad.bounds.y += down;
    quad.geometry.y += down;
    if (quad.shading == static_cast<float>(Shading::Polygon)) {
      for (float* y : {&quad.geometry.h, &quad.more.y, &quad.more.h}) *y += down;
    }
    for (Colour* colour : {&quad.fill, &quad.fill_end, &quad.outline}) {
      *colour = faded(*colour, alpha);
    }
  }
}

void Batch::add(const Scene& scene, int32_t pane, Placement placement, Box outer_clip) {
  for (const Layer layer : {Layer::Under, Layer::Main, Layer::Over}) {
    if (layer == Layer::Over) placement.clip = outer_clip;
    for (const Shape& shape : scene.shapes()) {
      if (shape.pane == pane && shape.layer == layer) add(shape, placement);
    }
  }
}

}  // namespace cellcade
