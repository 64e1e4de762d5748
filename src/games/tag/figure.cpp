#include "games/tag/figure.h"

#include <cmath>

#include "games/tag/view.h"

namespace cellcade::tag {
namespace {

constexpr float kLimb = 0.13F;
constexpr Tick kEaseMs = 90;

// Draws a figure that looks right, mirrored if it looks left.
struct Pen {
  Scene& scene;
  Point origin;
  float mirror;
  Costume costume;

  Point place(Point at) const { return origin + Point{at.x * mirror, at.y}; }
  void line(Point from, Point to, float thickness) const {
    scene.stroke(place(from), place(to), thickness, costume.ink, costume.alpha);
  }
  void limb(Point root, float angle, float bend, float length) const {
    const Point joint = root + polar(angle, length);
    line(root, joint, kLimb);
    line(joint, joint + polar(angle + bend, length), kLimb);
  }
};

void draw_head(const Pen& pen, Point at) {
  const Costume& costume = pen.costume;
  if (costume.hollow_head) {
    pen.scene.ring(pen.place(at), 0.21F, 0.09F, costume.ink, costume.alpha);
  } else {
    pen.line(at, at, 0.38F);
  }
  if (!costume.horns) return;
  for (const float side : {-1.0F, 1.0F}) {
    pen.line(at + Point{0.13F * side, -0.13F}, at + Point{0.24F * side, -0.29F}, 0.09F);
  }
}

}  // namespace

Point polar(float angle, float length) {
  return {std::sin(angle) * length, std::cos(angle) * length};
}

void draw_figure(Scene& scene, const Body& body, Costume costume, Tick now) {
  const float eased = progress(now, body.gait_since, kEaseMs);
  const float run = body.moving ? eased : 1 - eased;
  const float phase = kTurn * static_cast<float>(body.stride) / kStrideLength;
  const float breath = 0.015F * std::sin(kTurn * progress(now % 1400, 0, 1400));
  const Pen pen{scene, point_at(body.at), body.looks_left ? -1.0F : 1.0F, costume};
  const float lean = run * (body.heading.x != 0 ? 0.35F : 0.12F);
  const Point hip{-0.2F * lean, 0.1F - 0.06F * run * std::abs(std::sin(phase))};
  const Point shoulder = hip + polar(-lean, -0.3F - breath);
  for (const float side : {-1.0F, 1.0F}) {
    const float swing = side * std::sin(phase);
    // A knee folds while its leg swings forward.
    const float fold = 0.9F + 0.75F * side * std::cos(phase);
    const float stance = (1 - run) * side;
    pen.limb(hip, run * (0.3F + 0.95F * swing) + 0.3F * stance, -run * fold - 0.15F * stance,
             0.25F);
    pen.limb(shoulder, run * (-0.25F - 1.15F * swing) + 0.75F * stance, run * 1.5F - 0.4F * stance,
             0.2F);
  }
  pen.line(hip, shoulder, 0.18F);
  draw_head(pen, shoulder + polar(-lean, -0.26F));
}

}  // namespace cellcade::tag
