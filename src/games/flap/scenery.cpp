#include "games/flap/scenery.h"

#include "game/backdrop.h"
#include "game/scatter.h"

namespace cellcade::flap {
namespace {

struct Daytime {
  Rgb zenith;
  Rgb horizon;
  Rgb hills;
  Rgb sun;
};

constexpr auto kDaytimes = std::to_array<Daytime>({
    {0x47AEFA, 0xCDEEFF, 0x4DBD7C, 0xFFF6C8},
    {0x2B8FEF, 0xA6E6F5, 0x5CC25E, 0xFFFFFF},
    {0x6A78DB, 0xFFE0B5, 0x4E9E7A, 0xFFE08F},
    {0x3B4AA3, 0xD9B5EB, 0x3D7D85, 0xFFF0F5},
});

const Daytime& daytime_of(int32_t chapter) { return kDaytimes[chapter % size_of(kDaytimes)]; }

void draw_cloud(Scene& scene, Point at, float size, Paint paint) {
  scene.stroke(at + Point{-0.9F, 0} * size, at + Point{0.9F, 0} * size, size, paint);
  scene.disc(at + Point{-0.3F, -0.45F} * size, 0.72F * size, paint);
  scene.disc(at + Point{0.5F, -0.25F} * size, 0.55F * size, paint);
}

// The same sky in deeper colours, so that the field stands out from it.
void paint_surround(Scene& scene, Box area, int32_t chapter) {
  constexpr Rgb kShade = 0x0E2450;
  const Daytime& time = daytime_of(chapter);
  const Rgb top = blend(time.zenith, kShade, 0.55F);
  const Rgb bottom = blend(time.horizon, blend(time.zenith, kShade, 0.5F), 0.68F);
  fill_backdrop(scene, area, top, bottom);
  const float size = std::clamp(std::min(area.w, area.h) / 600, 0.3F, 1.2F);
  Scatter scatter(11);
  for (int32_t cloud = count_over(area, 270 * size); cloud > 0; --cloud) {
    const Point at = scatter.within({0, 0, area.w, area.h * 0.75F});
    const Rgb sky = blend(top, bottom, at.y / area.h);
    draw_cloud(scene, at, scatter.between(22, 50) * size, decor(blend(sky, 0xFFFFFF, 0.1F)));
  }
  for (const float depth : {0.62F, 0.5F}) {
    for (int32_t hill = 0; hill <= static_cast<int32_t>(area.w / (280 * size)) + 1; ++hill) {
      const float radius = scatter.between(300, 460) * size;
      const float height = (depth * 500 - 190 + scatter.between(0, 45)) * size;
      scene.disc({(static_cast<float>(hill) - depth) * 280 * size, area.h - height + radius},
                 radius, decor(blend(time.hills, kShade, depth)));
    }
  }
}

void paint_sky(Scene& scene, Box area, int32_t chapter) {
  const Daytime& time = daytime_of(chapter);
  scene.haze(area.inset(-0.2F).moved({0, 0.15F}), 1, decor(0), 0.4F);
  scene.add({Form::Rect, decor(0xFFFFFF), area.inset(-0.09F), 0.16F, 0.85F});
  scene.add({.fill = decor(time.zenith), .box = area, .gradient = {decor(time.horizon)}});
  const Point sun = area.at(0.8F, chapter % 4 == 1 ? 0.16F : 0.62F);
  for (const float radius : {1.9F, 1.45F}) scene.disc(sun, radius, decor(time.sun), 0.16F);
  scene.disc(sun, 1, decor(time.sun), 0.7F);
}

// Calls `draw` for each of the things that stand `pitch` apart and are in view, with its place and
// with random numbers that stay its own as it passes.
template <class Draw>
void each_passing(double flown, float pitch, float width, Draw draw) {
  const auto first = static_cast<int32_t>(flown / pitch) - 1;
  for (int32_t index = first; index <= first + static_cast<int32_t>(width / pitch) + 3; ++index) {
    Scatter scatter(static_cast<uint32_t>(index) + static_cast<uint32_t>(pitch * 1000));
    draw(static_cast<float>(index * static_cast<double>(pitch) - flown), scatter);
  }
}

}  // namespace

void begin_sky(Scene& scene, Point size, int32_t chapter) {
  scene.set_backdrop(paint_surround, chapter);
  scene.begin({.width = size.x,
               .height = size.y,
               .ground = {Ink::Field, blend(daytime_of(chapter).zenith, 0xFFFFFF, 0.3F)},
               .whole_units = false,
               .floor = paint_sky,
               .dotted = false});
}

void draw_distance(Scene& scene, Point size, double flown, int32_t chapter) {
  const Daytime& time = daytime_of(chapter);
  each_passing(flown * 0.1, 5.5F, size.x, [&](float x, Scatter& scatter) {
    const float height = scatter.between(0.1F, 0.55F);
    const Rgb sky = blend(time.zenith, time.horizon, height);
    draw_cloud(scene, {x, height * size.y}, scatter.between(0.7F, 1.15F),
               decor(blend(sky, 0xFFFFFF, 0.6F)));
  });
  each_passing(flown * 0.22, 5, size.x, [&](float x, Scatter& scatter) {
    scene.disc({x, size.y + scatter.between(0.9F, 2)}, 5,
               decor(blend(time.hills, time.horizon, 0.55F)));
  });
  each_passing(flown * 0.45, 3.2F, size.x, [&](float x, Scatter& scatter) {
    scene.disc({x, size.y + scatter.between(0.6F, 1.3F)}, 3.1F,
               decor(blend(time.hills, time.horizon, 0.2F)));
  });
}

void draw_ground(Scene& scene, Point size, double flown) {
  scene.rect({0, size.y - 1, size.x, 1}, {Ink::Line, 0xD9B779});
  each_passing(flown, 1, size.x, [&](float x, Scatter& scatter) {
    scene.disc({x, size.y - 0.72F}, 0.27F, decor(0x2F9A57));
    scene.disc({x + 0.5F, size.y - scatter.between(0.12F, 0.36F)}, 0.06F, decor(0xB8935A));
  });
  scene.rect({0, size.y - 1, size.x, 0.3F}, {Ink::Green, 0x2F9A57});
}

}  // namespace cellcade::flap
