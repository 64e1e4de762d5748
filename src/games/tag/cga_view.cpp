// Draws the CGA game. A unit is one cell of the picture, so a CGA pixel is a quarter.
#include "games/tag/cga_view.h"

#include <algorithm>
#include <cstdlib>

#include "game/backdrop.h"

namespace cellcade::tag {
namespace {

constexpr float kPixel = 1.0F / kPixelsPerCell;

struct Line {
  Cell from;
  Cell to;
};

// Spine, arms and two legs, in pixels from the runner's position.
using Pose = std::array<Line, 4>;
constexpr std::array<Pose, 2> kPoses = {{
    {{{{0, -5}, {0, 1}}, {{-3, -3}, {3, -1}}, {{0, 1}, {-3, 4}}, {{0, 1}, {3, 4}}}},
    {{{{0, -5}, {0, 1}}, {{-3, -1}, {3, -3}}, {{0, 1}, {-1, 5}}, {{0, 1}, {1, 5}}}},
}};

void draw_pixel(Scene& scene, Cell pixel, Ink ink) {
  const Point at = point_of(pixel);
  scene.rect(box_around(at * kPixel, kPixel, kPixel), ink);
}

void draw_line(Scene& scene, Line line, Ink ink) {
  const Cell span = line.to - line.from;
  const int32_t length = std::max(std::abs(span.x), std::abs(span.y));
  for (int32_t i = 0; i <= length; ++i) {
    const auto along = [&](int32_t part) {
      return (2 * part * i + sign(part) * length) / (2 * length);
    };
    draw_pixel(scene, line.from + Cell{along(span.x), along(span.y)}, ink);
  }
}

void draw_runner(Scene& scene, const Runner& runner, Ink ink, bool is_it) {
  constexpr int32_t kStridesPerPose = 5;
  const LocalFrame frame(scene, {.at = box_of(runner.at).centre() * kPixel});
  for (const Line& line : kPoses[runner.strides / kStridesPerPose % 2]) {
    draw_line(scene, line, ink);
  }
  if (!is_it) return;
  // The original leaves you to remember who is "it". Corner marks say so without colour.
  for (const Cell side : {Cell{-1, -1}, Cell{1, -1}, Cell{-1, 1}, Cell{1, 1}}) {
    const Cell corner{side.x * 6, side.y * 8};
    draw_line(scene, {corner, corner - Cell{side.x * 2, 0}}, ink);
    draw_line(scene, {corner, corner - Cell{0, side.y * 2}}, ink);
  }
}

void draw_walls(Scene& scene, const Field& field) {
  for (int32_t y = 0; y < field.size.y; ++y) {
    for (int32_t x = 0; x < field.size.x; ++x) {
      const int32_t first = x;
      while (field.walls.has({x, y})) ++x;
      if (x > first) scene.rect(box_of({first, y}, {x - first, 1}), Ink::CgaRed);
    }
  }
}

}  // namespace

void draw_cga(const State& state, Scene& scene) {
  const Point size = point_of(state.field.size);
  scene.set_backdrop(paint_monitor, 0);
  scene.begin({.width = size.x,
               .height = size.y,
               .ground = Ink::Black,
               .whole_units = false,
               .may_turn = true});
  draw_walls(scene, state.field);
  draw_runner(scene, state.runners[kComputer], Ink::CgaYellow, state.it == kComputer);
  draw_runner(scene, state.runners[kPlayer], Ink::CgaGreen, state.it == kPlayer);
}

}  // namespace cellcade::tag
