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
  Cell heading;  // each part is -1, 0 or 1

  // For the animation alone.
  int32_t stride = 0;  // how far into a cycle of the legs, up to kStrideLength
  bool looks_left = false;
  bool moving = false;
  Tick gait_since = -kSecond;  // when `moving` last changed

  // Between these corners the body is known to fit, which spares most steps a look at the walls.
  Cell clear_from{};
  Cell clear_to{};

  // A body in the middle of a cell, looking into the field.
  static Body on(const Field& field, Cell cell);
  void advance(const Field& field, int32_t speed, Tick now) {
    const Cell from = at;
    const Cell whole = at + step_of(heading, speed);
    if (whole.x >= clear_from.x && whole.x < clear_to.x && whole.y >= clear_from.y &&
        whole.y < clear_to.y) {
      at = whole;
    } else if (speed > 0) {
      feel_way(field, speed);
    }
    if (heading.x != 0) looks_left = heading.x < 0;
    if (moving != (at != from)) gait_since = now;
    moving = at != from;
    if (moving) stride += speed;
    if (stride >= kStrideLength) stride -= kStrideLength;
  }
  void feel_way(const Field& field, int32_t speed);
};

}  // namespace cellcade::tag
