// Free running among the walls. A position is the centre of a square body, in kMicro units, and no
// part of a body is ever in a wall or off the field.
#pragma once

#include "games/tag/field.h"

namespace cellcade::tag {

constexpr int32_t kHalfBody = 400'000;
// Shorter than the gap between two bodies with a wall, or a joint of two walls, between them.
constexpr int32_t kReach = 850'000;
// Any longer, and a body could step past a passage one cell wide.
constexpr int32_t kLongestStep = kMicro - 2 * kHalfBody - 1;
constexpr int32_t kStrideLength = 2'200'000;

constexpr Cell cell_at(Cell at) { return {at.x / kMicro, at.y / kMicro}; }
constexpr Cell middle_of(Cell cell) { return cell * kMicro + Cell{kMicro / 2, kMicro / 2}; }

constexpr bool within(Cell a, Cell b, int64_t distance) {
  const int64_t x = a.x - b.x;
  if (x >= distance || x <= -distance) return false;
  const int64_t y = a.y - b.y;
  return x * x + y * y < distance * distance;
}

// The nearest of the eight headings to the line between two points; none if they are the same.
Cell heading_to(Cell from, Cell to);

constexpr Cell step_of(Cell heading, int32_t length) {
  return heading * (heading.x != 0 && heading.y != 0 ? length * 707 / 1000 : length);
}

// Where one step leads. A diagonal into a wall slides along it, and a straight run that catches a
// corner slips round it, both at full speed.
Cell step_from(const Field& field, Cell at, Cell heading, int32_t length);
// Where holding a heading for this distance leads.
Cell run_from(const Field& field, Cell at, Cell heading, int32_t distance);

struct Body {
  Cell at;
  Cell heading;  // Each part is -1, 0 or 1. Only `turn_to` changes it.

  // For the animation alone.
  int32_t stride = 0;  // The legs make one cycle in each kStrideLength of this.
  bool moving = false;
  Tick gait_since = -kSecond;  // when `moving` last changed

  int32_t speed = 0;  // It is that of the last millisecond, and 0 before the first.

  // Until its heading or speed changes, it may take so many more of this step without a look at the
  // walls. That spares nearly every millisecond the work.
  Cell step{};
  int32_t free_steps = 0;

  // A body in the middle of a cell.
  static Body on(Cell cell) { return {.at = middle_of(cell), .heading = {}}; }
  void turn_to(Cell way) {
    if (way == heading) return;
    heading = way;
    free_steps = 0;
  }
  // One millisecond of running at this speed.
  void advance(const Field& field, int32_t new_speed, Tick now) {
    if (new_speed != speed) free_steps = 0;
    speed = new_speed;
    run_on(field, now);
  }
  // One more millisecond at the same speed.
  void run_on(const Field& field, Tick now) {
    if (free_steps == 0) return step_among_walls(field, now);
    --free_steps;
    at = at + step;
    if (moving) stride += speed;
  }
  void step_among_walls(const Field& field, Tick now);
};

}  // namespace cellcade::tag
