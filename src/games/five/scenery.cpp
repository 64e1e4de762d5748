#include "games/five/scenery.h"

#include "game/backdrop.h"
#include "game/scatter.h"

namespace cellcade::five {
namespace {

constexpr Rgb kGrain = 0x9A6528;

void paint_grain(Scene& scene, Box area, float pitch, Rgb colour, float alpha) {
  Scatter scatter(6);
  for (auto line = static_cast<int32_t>(area.h / pitch); line > 0; --line) {
    const Point from = scatter.within({area.x, area.y + pitch, area.w * 0.6F, area.h - 2 * pitch});
    const Point to{std::min(area.right() - pitch, from.x + area.w * scatter.between(0.3F, 0.7F)),
                   from.y + pitch * scatter.between(-0.5F, 0.5F)};
    scene.stroke(from, to, pitch * scatter.between(0.1F, 0.5F), decor(colour),
                 alpha * scatter.between(0.3F, 1));
  }
}

}  // namespace

// Planks under a lamp, with a few bamboo leaves at the sides.
void paint_table(Scene& scene, Box area, int32_t /*chapter*/) {
  fill_backdrop(scene, area, 0x3A2418, 0x22140F);
  const float size = backdrop_scale(area);
  paint_grain(scene, area.inset(-40), 7 * size, 0x6B4526, 0.22F);
  for (int32_t plank = 1; plank <= static_cast<int32_t>(area.h / (130 * size)); ++plank) {
    scene.rect({0, static_cast<float>(plank) * 130 * size, area.w, 2 * size}, decor(0), 0.3F);
  }
  Scatter scatter(2);
  for (const Point corner : {Point{0, 0.04F}, Point{1, 0.96F}}) {
    for (int32_t leaf = 0; leaf < 9; ++leaf) {
      const Point way = around(corner.x / 2 + scatter.between(0.2F, 0.48F));
      const Point root = area.at(corner.x, corner.y) + way * (scatter.between(0, 90) * size);
      const Point along = way * (scatter.between(90, 150) * size);
      const Point across = Point{-along.y, along.x} * 0.085F;
      scene.polygon(
          {root, root + along * 0.35F + across, root + along, root + along * 0.35F - across},
          decor(blend(0x24401F, 0x4A6B2E, scatter.between(0, 1))));
    }
  }
}

void paint_board(Scene& scene, Box area, int32_t /*chapter*/) {
  const Box board = area.inset(-0.1F);
  scene.haze(board.inset(-0.15F).moved({0, 0.25F}), 1, decor(0), 0.6F);
  scene.add({Form::Rect, decor(kGrain), board.moved({0, 0.1F}), 0.3F});
  scene.add({.fill = decor(blend(kWood, 0xFFFFFF, 0.14F)),
             .box = board,
             .size = 0.3F,
             .gradient = {decor(blend(kWood, kGrain, 0.14F))}});
  paint_grain(scene, area, 0.17F, kGrain, 0.13F);
}

}  // namespace cellcade::five
