#include "games/bricks/space.h"

#include "game/backdrop.h"
#include "game/scatter.h"

namespace cellcade::bricks {
namespace {

struct Sky {
  Rgb deep;
  Rgb near_cloud;
  Rgb far_cloud;
  Rgb day;    // The planet's lit side.
  Rgb night;  // Its other side.
  Rgb rim;    // The court's frame, and the planet's ring.
  bool ringed;
};

constexpr auto kSkies = std::to_array<Sky>({
    {0x0A1440, 0x1655A8, 0x7A2C78, 0xFFB070, 0x8A1F6A, 0x7CC4FF, true},
    {0x1A0A33, 0x7A2FB8, 0x1D4E9E, 0x8EF0E0, 0x14508A, 0xC9A2FF, false},
    {0x04201F, 0x0E8A78, 0x28559C, 0xF5EC9A, 0x4A7A2C, 0x7CF0CF, true},
    {0x260A14, 0xB8392A, 0x6A1F70, 0xFFD08A, 0xA82E1A, 0xFFB08A, false},
    {0x0B1830, 0x4A7AB8, 0x1F8A9E, 0xF0F8FF, 0x3F62A8, 0xD0E8FF, true},
    {0x120818, 0x9E2A6E, 0xA8741A, 0x4A3A5E, 0x08040E, 0xFFD36E, true},
});

const Sky& sky_of(int32_t chapter) { return kSkies[chapter % size_of(kSkies)]; }

void paint_cloud(Scene& scene, Point centre, float reach, Rgb colour, float alpha) {
  scene.add({.form = Form::Sprite,
             .fill = decor(colour),
             .box = box_around(centre, reach, reach),
             .size = reach,
             .alpha = alpha,
             .blur = reach});
}

// One half of the ring, in the planet's radii. The half that begins at 0.25 is the near one.
void paint_half_ring(Scene& scene, float from, Rgb colour) {
  constexpr int32_t kSteps = 24;
  const auto at = [from](int32_t step, float radius) {
    const Point on_circle = around(from + progress(step, 0, 2 * kSteps)) * radius;
    return Point{on_circle.x, on_circle.y * 0.26F};
  };
  // Each piece overlaps the next by a step, which hides the seams.
  for (int32_t step = 0; step < kSteps; ++step) {
    scene.polygon({at(step, 1.42F), at(step, 1.75F), at(step + 2, 1.75F), at(step + 2, 1.42F)},
                  decor(colour));
  }
}

void paint_planet(Scene& scene, Point centre, float radius, const Sky& sky) {
  const LocalFrame frame(scene, {.at = centre, .scale = {radius, radius}, .angle = -0.35F});
  const Rgb ring = blend(blend(sky.day, sky.rim, 0.3F), sky.deep, 0.35F);
  paint_cloud(scene, {}, 2.1F, sky.day, 0.3F);
  if (sky.ringed) paint_half_ring(scene, 0.75F, blend(ring, sky.deep, 0.25F));
  scene.add({.form = Form::Sprite,
             .fill = decor(sky.day),
             .box = {-1, -1, 2, 2},
             .size = 1,
             .gradient = {decor(sky.night)},
             .angle = -0.4F});
  for (const float y : {-0.5F, -0.12F, 0.52F}) {
    const float half = std::sqrt(1 - y * y) - 0.2F;
    scene.stroke({-half, y}, {half, y}, 0.12F, decor(sky.night), 0.22F);
  }
  if (sky.ringed) paint_half_ring(scene, 0.25F, ring);
}

// The court is nearly opaque, and its own stars are far too faint to be taken for a ball.
void paint_floor(Scene& scene, Box area, int32_t chapter, float below) {
  const Sky& sky = sky_of(chapter);
  const Box frame = Box{0, 0, area.w, area.h + below}.inset(-0.2F);
  scene.haze(frame.inset(-0.3F), 1.6F, decor(sky.rim), 0.3F);
  scene.add({.fill = decor(blend(0x03061A, sky.near_cloud, 0.12F)),
             .box = frame,
             .size = 0.6F,
             .alpha = 0.94F,
             .gradient = {decor(blend(0x03061A, sky.far_cloud, 0.12F))}});
  const float reach = 0.5F * std::min(area.w, area.h);
  paint_cloud(scene, {area.w - reach, area.h - reach}, reach, sky.far_cloud, 0.3F);
  paint_cloud(scene, {reach, reach}, reach, sky.near_cloud, 0.25F);
  Scatter scatter(4);
  for (int32_t star = count_over(area, 4); star > 0; --star) {
    scene.disc(scatter.within(area), 0.035F, decor(sky.rim), 0.3F);
  }
  scene.rect({0, area.h + 0.05F, area.w, 0}, decor(sky.rim), 0.25F);
  scene.add({.box = frame, .size = 0.6F, .outline = decor(sky.rim), .outline_width = 0.09F});
}

}  // namespace

void paint_space(Scene& scene, Box area, int32_t chapter) {
  const Sky& sky = sky_of(chapter);
  const float reach = std::max(area.w, area.h);
  const float size = std::min(area.h, 1.3F * area.w) / 720;
  fill_backdrop(scene, area, sky.deep, blend(sky.deep, 0, 0.35F));
  paint_cloud(scene, area.at(0.08F, 0.22F), 0.55F * reach, sky.near_cloud, 0.7F);
  paint_cloud(scene, area.at(0.92F, 0.82F), 0.5F * reach, sky.far_cloud, 0.7F);
  Scatter scatter(20 + chapter % size_of(kSkies));
  for (int32_t star = count_over(area, 28 + 34 * size); star > 0; --star) {
    const Point at = scatter.within(area);
    const float radius = scatter.between(0.45F, 1.2F);
    scene.disc(at, radius, decor(0xFFFFFF), scatter.between(0.2F, 0.85F));
    if (star % 40 != 0) continue;
    for (const Point ray : {Point{5, 0}, Point{0, 5}}) {
      scene.stroke(at - ray * radius, at + ray * radius, 0.8F, decor(sky.rim), 0.7F);
    }
  }
  const bool left = chapter % 2 == 0;
  paint_planet(scene, area.at(left ? 0.08F : 0.92F, area.h > area.w ? 0.76F : 0.34F), 88 * size,
               sky);
  scene.sprite(box_around(area.at(left ? 0.91F : 0.09F, 0.27F), 34 * size, 34 * size), 17 * size,
               decor(blend(sky.rim, sky.deep, 0.25F)), {decor(sky.far_cloud)});
}

void paint_court(Scene& scene, Box area, int32_t chapter) {
  paint_floor(scene, area, chapter, kStripHeight);
}

void paint_court_with_shelf(Scene& scene, Box area, int32_t chapter) {
  paint_floor(scene, area, chapter, kStripHeight + kShelfHeight);
}

}  // namespace cellcade::bricks
