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

Box overlap(Box a, Box b) {
  const float x = std::max(a.x, b.x);
  const float y = std::max(a.y, b.y);
  return {x, y, std::min(a.right(), b.right()) - x, std::min(a.bottom(), b.bottom()) - y};
}

void shape_tile(Quad& quad, float unit) {
  const float gap = std::max(1.0F, std::rint(unit * 0.08F));
  const float before = std::floor(gap / 2);
  const Box cell = quad.geometry;
  quad.geometry = {cell.x + before, cell.y + before, cell.w - gap, cell.h - gap};
  quad.size = std::min(unit, cell.h) * 0.17F;
}

Box stroke_bounds(Box line, float radius) {
  const Box ends{std::min(line.x, line.right()), std::min(line.y, line.bottom()), std::abs(line.w),
                 std::abs(line.h)};
  return ends.inset(-radius - 1);
}

}  // namespace

void Batch::add(const Shape& shape, const Placement& placement) {
  const float unit = placement.unit;
  const Box box{placement.origin.x + shape.box.x * unit, placement.origin.y + shape.box.y * unit,
                shape.box.w * unit, shape.box.h * unit};
  Quad quad{.bounds = snapped(box),
            .geometry = snapped(box),
            .form = static_cast<float>(shape.form),
            .size = shape.size * unit,
            .fill = placement.palette.shape(shape.ink, shape.alpha),
            .outline = placement.palette.shape(shape.outline, shape.alpha),
            .glyph = shape.glyph};
  if (shape.outline != Ink::None) {
    quad.outline_width = std::max(1.0F, std::rint(shape.outline_width * unit));
  }
  if (shape.form == Form::Tile) {
    shape_tile(quad, unit);
    if (std::abs(box.w - box.h) < 1) quad.glyph = placement.palette.pattern(shape.ink);
  } else if (shape.form == Form::Dots) {
    quad.size = unit;
  } else if (shape.form == Form::Stroke) {
    quad.geometry = box;
    quad.size /= 2;
    quad.bounds = stroke_bounds(box, quad.size);
  }
  quad.bounds = overlap(quad.bounds, placement.clip);
  if (quad.bounds.w > 0 && quad.bounds.h > 0) quads_.push_back(quad);
}

}  // namespace cellcade
