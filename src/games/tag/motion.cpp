#include "games/tag/motion.h"

#include <algorithm>
#include <cstdlib>

namespace cellcade::tag {
namespace {

bool is_open_at(const Field& field, Cell at) {
  return at.x >= 0 && at.y >= 0 && field.is_open(cell_at(at));
}

bool fits(const Field& field, Cell at) {
  if (at.x < kHalfBody || at.y < kHalfBody) return false;
  const Cell low = cell_at(at - Cell{kHalfBody, kHalfBody});
  const Cell high = cell_at(at + Cell{kHalfBody, kHalfBody});
  return high.x < field.size.x && high.y < field.size.y && !field.walls.has(low) &&
         !field.walls.has(high) && !field.walls.has({low.x, high.y}) &&
         !field.walls.has({high.x, low.y});
}

// Along one axis, before the body's leading edge comes into another cell.
int32_t steps_within_cells(int32_t at, int32_t step) {
  if (step == 0) return INT32_MAX;
  return step > 0 ? (kMicro - 1 - (at + kHalfBody) % kMicro) / step
                  : (at - kHalfBody) % kMicro / -step;
}

// Toward whichever of the two leading corners has a free way, if one does.
Cell way_round_corner(const Field& field, Cell at, Cell heading, int32_t length) {
  const Cell ahead = at + heading * (kHalfBody + length);
  for (const Cell side : {Cell{heading.y, heading.x}, Cell{-heading.y, -heading.x}}) {
    if (is_open_at(field, ahead + side * kHalfBody)) return side;
  }
  return {};
}

}  // namespace

Cell heading_to(Cell from, Cell to) {
  const Cell gap = to - from;
  // 5 / 12 is close to the tangent of 22.5 degrees.
  const auto counts = [](int64_t part, int64_t rest) {
    return 12 * std::abs(part) > 5 * std::abs(rest);
  };
  return {counts(gap.x, gap.y) ? sign(gap.x) : 0, counts(gap.y, gap.x) ? sign(gap.y) : 0};
}

Cell step_from(const Field& field, Cell at, Cell heading, int32_t length) {
  if (heading == Cell{}) return at;
  const bool diagonal = heading.x != 0 && heading.y != 0;
  const Cell whole = at + step_of(heading, length);
  if (fits(field, whole)) return whole;
  const auto ways = diagonal ? std::array{Cell{heading.x, 0}, Cell{0, heading.y}}
                             : std::array{way_round_corner(field, at, heading, length), Cell{}};
  for (const Cell way : ways) {
    if (fits(field, at + way * length)) return at + way * length;
  }
  return at;
}

Cell run_from(const Field& field, Cell at, Cell heading, int32_t distance) {
  for (; distance > 0; distance -= kLongestStep) {
    at = step_from(field, at, heading, std::min(distance, kLongestStep));
  }
  return at;
}

void Body::step_among_walls(const Field& field, Tick now) {
  const Cell from = at;
  if (speed > 0) at = step_from(field, at, heading, speed);
  if (moving != (at != from)) gait_since = now;
  moving = at != from;
  if (moving) stride = (stride + speed) % kStrideLength;

  step = at - from;
  if (!moving) {
    // The walls never change, so what has not moved it now will not move it later.
    free_steps = INT32_MAX;
  } else if (step == step_of(heading, speed)) {
    free_steps = std::min(steps_within_cells(at.x, step.x), steps_within_cells(at.y, step.y));
  } else {
    free_steps = 0;
  }
}

}  // namespace cellcade::tag
