#include "games/merge/scenery.h"

#include "game/backdrop.h"
#include "game/scatter.h"

namespace cellcade::merge {
namespace {

struct Cloth {
  Rgb top;
  Rgb bottom;
};

// The cloth changes with the first 256, and with the first 2048.
constexpr auto kCloths =
    std::to_array<Cloth>({{0x3D1652, 0x86305F}, {0x2B1760, 0x7A2C86}, {0x4A1340, 0xA8434A}});

void paint_sweet(Scene& scene, Scatter& scatter, Rgb colour) {
  const Paint paint = decor(colour);
  const Paint stripe = decor(blend(colour, 0xFFFFFF, 0.14F));
  if (scatter.one_in(3)) {
    scene.stroke({0, 0}, {0, 2.4F}, 0.18F, stripe);
    scene.disc({}, 1, paint);
    for (const float radius : {0.78F, 0.4F}) scene.ring({}, radius, 0.17F, stripe);
  } else if (scatter.one_in(2)) {
    for (const float side : {-1.0F, 1.0F}) {
      scene.triangle({0.5F * side, 0}, {1.6F * side, -0.55F}, {1.6F * side, 0.55F}, paint);
    }
    scene.stroke({-0.3F, 0}, {0.3F, 0}, 1.3F, paint);
    for (const float x : {-0.3F, 0.2F})
      scene.stroke({x, 0.42F}, {x + 0.15F, -0.42F}, 0.18F, stripe);
  } else {
    scene.stroke({-0.35F, 0}, {0.35F, 0}, 0.32F, stripe);
  }
}

}  // namespace

// One sweet lies somewhere in each square of a grid, so that no two overlap.
void paint_cloth(Scene& scene, Box area, int32_t chapter) {
  const Cloth& cloth = kCloths[chapter % size_of(kCloths)];
  fill_backdrop(scene, area, cloth.top, cloth.bottom);
  const float pitch = std::clamp(std::min(area.w, area.h) / 4.5F, 48.0F, 150.0F);
  Scatter scatter(4);
  for (Cell square; point_of(square).y * pitch < area.h; ++square.y) {
    for (square.x = 0; point_of(square).x * pitch < area.w; ++square.x) {
      const Point at = scatter.within(box_of(square).inset(0.25F).scaled(pitch));
      const float size = pitch * scatter.between(0.11F, 0.17F);
      const LocalFrame frame(scene, {at, {size, size}, scatter.between(0, kFullCircle)});
      const Rgb ground = blend(cloth.top, cloth.bottom, std::min(1.0F, at.y / area.h));
      paint_sweet(scene, scatter, blend(ground, scatter.one_in(2) ? 0xFF8FC0 : 0xC9A2FF, 0.16F));
    }
  }
}

void paint_tin(Scene& scene, Box area, int32_t /*chapter*/) {
  scene.haze(area.inset(-0.05F).moved({0, 0.08F}), 0.35F, decor(0), 0.5F);
  scene.add({.fill = decor(0x2A0E36),
             .box = area.inset(-0.04F),
             .size = 0.22F,
             .outline = decor(0x9A4F96),
             .outline_width = 0.018F,
             .gradient = {decor(0x3A1442)}});
}

}  // namespace cellcade::merge
