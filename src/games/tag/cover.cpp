// The picture on the home card.
#include "games/tag/tag.h"

namespace cellcade::tag {
namespace {

void draw_cover_runner(Scene& scene, Point hip, Ink ink) {
  constexpr auto kLimbs = std::to_array<Box>({{0, 0, 0.08F, -0.5F},
                                              {0.05F, -0.4F, -0.45F, 0.15F},
                                              {0.05F, -0.4F, 0.45F, 0.05F},
                                              {0, 0, -0.4F, 0.65F},
                                              {0, 0, 0.5F, 0.5F}});
  for (const Box& limb : kLimbs) {
    scene.add({Form::Stroke, ink, {hip.x + limb.x, hip.y + limb.y, limb.w, limb.h}, 0.17F});
  }
  scene.disc({hip.x + 0.1F, hip.y - 0.8F}, 0.23F, ink);
}

}  // namespace

void Tag::cover(Scene& scene) {
  constexpr auto kWalls = std::to_array<Cell>({{1, 2},
                                               {2, 2},
                                               {3, 2},
                                               {9, 2},
                                               {9, 3},
                                               {9, 4},
                                               {5, 7},
                                               {6, 7},
                                               {1, 8},
                                               {1, 9},
                                               {1, 10},
                                               {8, 10},
                                               {9, 10},
                                               {10, 10}});
  scene.begin({Place::Field, 12, 12});
  scene.dots();
  for (const Cell cell : kWalls) scene.tile(box_of(cell), Ink::Slate);
  scene.disc({3.5F, 5.2F}, 1.25F, Ink::Yellow, 0.14F);
  scene.ring({3.5F, 5.2F}, 1.25F, 0.08F, Ink::Yellow);
  draw_cover_runner(scene, {3.45F, 5.4F}, Ink::Yellow);
  draw_cover_runner(scene, {8.8F, 7.6F}, Ink::Green);
}

}  // namespace cellcade::tag
