#include "games/tag/playground.h"

#include "game/backdrop.h"
#include "game/scatter.h"

namespace cellcade::tag {
namespace {

struct Paints {
  Rgb ground;
  Rgb yard;
};

// Teal, blue, green and violet. Each is dark enough for a white runner, and far from a pink one.
constexpr auto kPaints = std::to_array<Paints>({
    {0x2496AE, 0x1A405C},
    {0x3D78CC, 0x232F5C},
    {0x2C9668, 0x1C4540},
    {0x6C5FC4, 0x2E2652},
});

const Paints& paints_of(int32_t chapter) { return kPaints[chapter % size_of(kPaints)]; }

// A hopscotch court in chalk.
void paint_hopscotch(Scene& scene, Point at, float side, float angle) {
  const LocalFrame frame(scene, {.at = at, .scale = {side, side}, .angle = angle, .alpha = 0.2F});
  for (const Point square :
       {Point{0, 2}, {0, 1}, {-0.5F, 0}, {0.5F, 0}, {0, -1}, {-0.5F, -2}, {0.5F, -2}}) {
    scene.add({.form = Form::Sprite,
               .box = box_around(square, 0.94F, 0.94F),
               .size = 0.1F,
               .outline = decor(0xFFFFFF),
               .outline_width = 0.06F});
  }
}

// A string of flags that sags between two points.
void paint_bunting(Scene& scene, Point from, Point to, float side) {
  constexpr std::array<Rgb, 4> kColours = {0xFF8E6E, 0xFFD666, 0xF99BBE, 0x7FE0E8};
  const auto flags = static_cast<int32_t>(length_of(to - from) / side);
  const auto at = [&](int32_t flag) {
    const float share = progress(flag, 0, flags);
    return from + (to - from) * share + Point{0, 5 * side * share * (1 - share)};
  };
  for (int32_t flag = 0; flag < flags; ++flag) {
    const Point along = at(flag + 1) - at(flag);
    scene.triangle(at(flag) + along * 0.1F, at(flag) + along * 0.9F,
                   at(flag) + along * 0.5F + Point{-along.y, along.x},
                   decor(kColours[flag % kColours.size()]), 0.8F);
    scene.stroke(at(flag), at(flag + 1), side * 0.06F, decor(0xD8E4F0));
  }
}

}  // namespace

void paint_yard(Scene& scene, Box area, int32_t chapter) {
  const Paints& paints = paints_of(chapter);
  const float size = std::clamp(std::min(area.w, area.h) / 620, 0.35F, 1.2F);
  const Point slab{84 * size, 46 * size};
  fill_backdrop(scene, area, paints.yard, blend(paints.yard, 0, 0.3F));
  Scatter scatter(2);
  for (Cell place; point_of(place).y * slab.y < area.h; ++place.y) {
    for (place.x = 0; point_of(place).x * slab.x < area.w + slab.x; ++place.x) {
      const float x = (point_of(place).x - (place.y % 2 == 0 ? 0 : 0.5F)) * slab.x;
      scene.add({Form::Rect, decor(0xFFFFFF),
                 Box{x, point_of(place).y * slab.y, slab.x, slab.y}.inset(2 * size), 6 * size,
                 scatter.between(0.015F, 0.07F)});
    }
  }
  if (area.w < area.h) return;
  paint_hopscotch(scene, area.at(0.065F, 0.42F), 44 * size, 0.2F);
  paint_bunting(scene, area.at(0.78F, -0.02F), area.at(1.02F, 0.36F), 30 * size);
}

void paint_playground(Scene& scene, Box area, int32_t chapter) {
  const Paints& paints = paints_of(chapter);
  const Paint chalk = decor(blend(paints.ground, 0xFFFFFF, 0.36F));
  scene.add({Form::Rect, decor(blend(paints.yard, 0, 0.45F)), area.inset(-0.2F), 0.45F});
  scene.add({.fill = decor(blend(paints.ground, 0xFFFFFF, 0.06F)),
             .box = area,
             .size = 0.28F,
             .gradient = {decor(blend(paints.ground, 0, 0.08F))}});
  const Box lines = area.inset(0.5F);
  const bool wide = area.w >= area.h;
  const float shorter = std::min(lines.w, lines.h);
  scene.disc(area.centre(), 0.2F * shorter, decor(0xFFFFFF), 0.06F);
  scene.ring(area.centre(), 0.2F * shorter, 0.06F, chalk);
  scene.add({.box = lines, .size = 0.35F, .outline = chalk, .outline_width = 0.06F});
  scene.rect(box_around(area.centre(), wide ? 0.06F : lines.w, wide ? lines.h : 0.06F), chalk);
  for (const float end : {0.0F, 1.0F}) {
    const float from = (wide ? 0 : 0.25F) + end / 2;
    scene.arc(wide ? lines.at(end, 0.5F) : lines.at(0.5F, end), 0.24F * shorter, from, from + 0.5F,
              0.06F, chalk);
  }
}

Paint ground_of(int32_t chapter) { return {Ink::Field, paints_of(chapter).ground}; }

void draw_block(Scene& scene, Box box, int32_t colour) {
  constexpr std::array<Rgb, 3> kColours = {0xFFD25E, 0xFF9266, 0xBFE877};
  const Rgb paint = kColours[colour % kColours.size()];
  const Box seen = scene.on_screen(box);
  const LocalFrame frame(scene, {.at = box.centre()});
  const Box whole = box_around({}, seen.w, seen.h).inset(0.015F);
  scene.add({.form = Form::Sprite,
             .fill = decor(0),
             .box = whole.moved({0.08F, 0.18F}),
             .size = 0.26F,
             .alpha = 0.2F,
             .layer = Layer::Under});
  scene.sprite({whole.x, whole.bottom() - 0.6F, whole.w, 0.6F}, 0.26F,
               {Ink::Slate, blend(paint, 0x40200A, 0.34F)});
  scene.sprite({whole.x, whole.y, whole.w, whole.h - 0.17F}, 0.26F,
               {Ink::Slate, blend(paint, 0xFFFFFF, 0.2F)}, {decor(paint)});
}

void draw_blocks(Scene& scene, const Field& field) {
  CellSet<kLargestSmooth.x, kLargestSmooth.y> drawn;
  const auto is_left = [&](Cell cell) {
    return inside(cell, field.size.x, field.size.y) && field.walls.has(cell) && !drawn.has(cell);
  };
  const auto row_is_left = [&](Cell first, int32_t width) {
    while (width > 0 && is_left(first + Cell{width - 1, 0})) --width;
    return width == 0;
  };
  for (Cell corner; corner.y < field.size.y; ++corner.y) {
    for (corner.x = 0; corner.x < field.size.x; ++corner.x) {
      if (!is_left(corner)) continue;
      Cell size{1, 1};
      while (is_left(corner + Cell{size.x, 0})) ++size.x;
      while (row_is_left(corner + Cell{0, size.y}, size.x)) ++size.y;
      for (int32_t i = 0; i < size.x * size.y; ++i)
        drawn.add(corner + Cell{i % size.x, i / size.x});
      // Blocks that mirror each other get the same colour.
      const Cell from_centre = corner * 2 + size - field.size;
      draw_block(scene, box_of(corner, size),
                 std::abs(from_centre.x) / 2 + std::abs(from_centre.y) / 2);
    }
  }
}

}  // namespace cellcade::tag
