#include "games/blocks/city.h"

#include "game/scatter.h"

namespace cellcade::blocks {
namespace {

struct Sky {
  Rgb top;
  Rgb middle;
  Rgb horizon;
  Rgb sun;
  Rgb neon;          // The frame of the well.
  float sun_height;  // As a share of the picture's height, from the top.
};

// Dusk, embers, midnight, northern lights, a storm and dawn.
constexpr auto kSkies = std::to_array<Sky>({
    {0x120B33, 0x4A1A78, 0xE0607A, 0xFFD98A, 0xC9A2FF, 0.76F},
    {0x1C0A26, 0x6B1740, 0xF07A3A, 0xFFC35C, 0xFF9E8A, 0.83F},
    {0x050A24, 0x13235E, 0x3B5CB8, 0xE6EEFF, 0x8FB8FF, 0.24F},
    {0x04141F, 0x0A4150, 0x2CB596, 0xE0FFF2, 0x7CF0CF, 0.18F},
    {0x100A1E, 0x35204F, 0xA8438F, 0xFFC4E8, 0xFF9BE0, 0.4F},
    {0x172459, 0x5B4A9C, 0xF5A06E, 0xFFF0B8, 0xFFD9A0, 0.7F},
});

const Sky& sky_of(int32_t chapter) { return kSkies[chapter % size_of(kSkies)]; }

void paint_sky(Scene& scene, Box area, const Sky& sky, float size) {
  const float middle = std::rint(area.h * 0.5F);
  scene.sprite({-1, -1, area.w + 2, middle + 2}, 0, decor(sky.top), {decor(sky.middle)});
  scene.sprite({-1, middle, area.w + 2, area.h * 0.42F}, 0, decor(sky.middle),
               {decor(sky.horizon)});
  Scatter scatter(3);
  for (int32_t star = count_over(area, 30 + 50 * size); star > 0; --star) {
    const Point at = scatter.within({0, 0, area.w, area.h * 0.66F});
    const float radius = scatter.between(0.5F, 1.3F);
    scene.disc(at, radius, decor(0xFFFFFF), scatter.between(0.3F, 0.9F) * (1 - at.y / area.h));
  }
  const Point sun = area.at(0.84F, sky.sun_height);
  const float radius = (sky.sun_height > 0.5F ? 78.0F : 42) * size;
  scene.add({.form = Form::Sprite,
             .fill = decor(blend(sky.horizon, sky.sun, 0.5F)),
             .box = box_around(sun, 5 * radius, 5 * radius),
             .size = 5 * radius,
             .alpha = 0.55F,
             .blur = 5 * radius});
  scene.sprite(box_around(sun, 2 * radius, 2 * radius), radius, decor(sky.sun),
               {decor(blend(sky.sun, sky.horizon, 0.45F))});
}

void paint_windows(Scene& scene, Box house, float size, Scatter& scatter) {
  const Point pitch{std::max(4.0F, 11 * size), std::max(5.0F, 15 * size)};
  const auto columns = static_cast<int32_t>(house.w / pitch.x - 0.6F);
  for (int32_t i = columns * static_cast<int32_t>(house.h / pitch.y) - 1; i >= 0; --i) {
    if (!scatter.one_in(4)) continue;
    const Point place = point_of({i % columns, i / columns});
    scene.rect({house.x + (place.x + 0.6F) * pitch.x, house.y + (place.y + 0.7F) * pitch.y,
                pitch.x * 0.36F, pitch.y * 0.4F},
               decor(0xFFD98A), scatter.between(0.25F, 0.8F));
  }
}

// Row 0 is the furthest, and is the closest in colour to the sky.
void paint_skyline(Scene& scene, Box area, const Sky& sky, float size, int32_t row) {
  const auto depth = static_cast<float>(row);
  const Rgb colour = blend(blend(sky.middle, sky.horizon, 0.3F), sky.top, 0.25F + 0.36F * depth);
  Scatter scatter(11 + row);
  for (float x = -20 * size; x < area.w;) {
    const float width = scatter.between(38, 92) * size;
    const float height = area.h * (scatter.between(0.09F, 0.2F) + 0.09F - 0.065F * depth);
    const Box house{x, area.h - height, width + 1, height + 4};
    scene.add({Form::Rect, decor(colour), house, 3 * size});
    if (scatter.one_in(3)) {
      const float mast = scatter.one_in(2) ? 2 * size : width * 0.4F;
      scene.rect(box_around(house.at(0.4F, 0), mast, (mast > 2 * size ? 20.0F : 52.0F) * size),
                 decor(colour));
    }
    if (row > 0) paint_windows(scene, house, size, scatter);
    x += width;
  }
}

}  // namespace

void paint_city(Scene& scene, Box area, int32_t chapter) {
  const Sky& sky = sky_of(chapter);
  const float size = std::max(0.3F, std::min(area.h, 1.4F * area.w) / 720);
  paint_sky(scene, area, sky, size);
  scene.rect({-1, area.h * 0.91F, area.w + 2, area.h}, decor(sky.horizon));
  for (const int32_t row : {0, 1, 2}) paint_skyline(scene, area, sky, size, row);
}

void paint_well(Scene& scene, Box area, int32_t chapter) {
  const Sky& sky = sky_of(chapter);
  const Box frame = area.inset(-0.13F);
  scene.haze(frame.inset(-0.3F), 1.5F, decor(sky.neon), 0.5F);
  scene.add({.fill = decor(0x07061A),
             .box = frame,
             .size = 0.34F,
             .alpha = 0.97F,
             .gradient = {decor(blend(0x07061A, sky.middle, 0.2F))}});
  const Cell cells{static_cast<int32_t>(std::lrint(area.w)),
                   static_cast<int32_t>(std::lrint(area.h))};
  for (int32_t x = 1; x < cells.x; ++x) {
    scene.rect(box_of({x, 1}, {0, cells.y - 1}), decor(sky.neon), 0.07F);
  }
  for (int32_t y = 1; y < cells.y; ++y) {
    scene.rect(box_of({0, y}, {cells.x, 0}), decor(sky.neon), y == 1 ? 0.25F : 0.07F);
  }
  scene.add({.box = frame, .size = 0.34F, .outline = decor(sky.neon), .outline_width = 0.07F});
}

}  // namespace cellcade::blocks
