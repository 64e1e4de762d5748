// An animated stick figure. The shape of its head tells who it is without colour.
#pragma once

#include "game/scene.h"
#include "games/tag/motion.h"

namespace cellcade::tag {

struct Costume {
  Ink ink = Ink::Text;
  bool hollow_head = false;
  bool horns = false;
  float alpha = 1;
};

constexpr float kTurn = 6.2831853F;

constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
constexpr Point operator*(Point a, float k) { return {a.x * k, a.y * k}; }
constexpr Point point_at(Cell at) { return point_of(at) * (1.0F / kMicro); }

// The point this far from the origin, at an angle from straight down toward the right.
Point polar(float angle, float length);
void draw_figure(Scene& scene, const Body& body, Costume costume, Tick now);

}  // namespace cellcade::tag
