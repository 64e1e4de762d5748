// The parts of Tag's picture. In the smooth modes a unit is one cell of the arena.
#pragma once

#include "game/scene.h"
#include "games/tag/state.h"

namespace cellcade::tag {

// Round the arena, because a figure is taller than the body that meets the walls.
constexpr float kRim = 0.3F;

// The strip above the arena keeps its proportions on a field of any width.
constexpr float strip_unit(const Field& field) { return point_of(field.size).x / 17; }
constexpr float strip_height(const Field& field) { return 1.3F * strip_unit(field); }

// How far `now` is through a span of time, from 0 to 1.
inline float progress(Tick now, Tick since, Tick length) {
  return std::clamp(static_cast<float>(now - since) / static_cast<float>(length), 0.0F, 1.0F);
}

void draw_cga(const State& state, Scene& scene);
void draw_strip(const State& state, View view, Scene& scene);
// A bar from `left`, filled by `share`.
void draw_meter(Scene& scene, Point left, float width, float thickness, float share, Ink ink);

}  // namespace cellcade::tag
