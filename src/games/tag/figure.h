// A round runner who leans, squashes and kicks up dust. What it wears tells who it is without
// colour.
#pragma once

#include "game/scene.h"
#include "games/tag/motion.h"

namespace cellcade::tag {

enum class Costume : uint8_t {
  First,     // White, with a tuft of hair.
  Second,    // Pink, with a headband.
  Chaser,    // Red, with two horns.
  Ambusher,  // Purple, with one horn.
};

enum class Mood : uint8_t { Happy, Fierce, Scared, Dazed };

struct Acting {
  Costume costume = Costume::First;
  Mood mood = Mood::Happy;
  Point looks_at{};   // A place in the field.
  float stretch = 0;  // It is 1 at the height of a dash.
  float alpha = 1;
};

void draw_figure(Scene& scene, const Body& body, const Acting& acting, Tick now);

}  // namespace cellcade::tag
