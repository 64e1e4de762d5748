// Points, boxes and easing for pictures. These are floats, so no rule may use them.
#pragma once

#include <algorithm>
#include <cmath>

#include "core/units.h"

namespace cellcade {

// A full circle in radians. Angles go clockwise on screen, since y grows downward.
constexpr float kFullCircle = 6.2831853F;

struct Point {
  float x = 0;
  float y = 0;

  friend constexpr bool operator==(Point, Point) = default;
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point a, float k) { return {a.x * k, a.y * k}; }
};

struct Box {
  float x = 0;
  float y = 0;
  float w = 0;
  float h = 0;

  constexpr float right() const { return x + w; }
  constexpr float bottom() const { return y + h; }
  constexpr Point centre() const { return {x + w / 2, y + h / 2}; }
  constexpr Box inset(float by) const { return {x + by, y + by, w - 2 * by, h - 2 * by}; }
  constexpr Box moved(Point by) const { return {x + by.x, y + by.y, w, h}; }
  constexpr Box scaled(float by) const { return {x * by, y * by, w * by, h * by}; }
  // The point at these shares of the width and the height.
  constexpr Point at(float across, float down) const { return {x + w * across, y + h * down}; }
  friend constexpr bool operator==(const Box&, const Box&) = default;
};

constexpr bool overlaps(Box a, Box b) {
  return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

// What two boxes share. If that is nothing, the width or the height is not positive.
constexpr Box overlap(Box a, Box b) {
  const float x = std::max(a.x, b.x);
  const float y = std::max(a.y, b.y);
  return {x, y, std::min(a.right(), b.right()) - x, std::min(a.bottom(), b.bottom()) - y};
}

constexpr Point point_of(Cell cell) {
  return {static_cast<float>(cell.x), static_cast<float>(cell.y)};
}

constexpr Box box_of(Cell cell, Cell size = {1, 1}) {
  return {point_of(cell).x, point_of(cell).y, point_of(size).x, point_of(size).y};
}

constexpr Box box_around(Point centre, float width, float height) {
  return {centre.x - width / 2, centre.y - height / 2, width, height};
}

inline float length_of(Point p) { return std::sqrt(p.x * p.x + p.y * p.y); }

// The same direction with a length of 1. The zero vector stays as it is.
inline Point normalised(Point p) { return p * (1 / std::max(0.001F, length_of(p))); }

// The point of the unit circle at this share of the way round, clockwise from the top.
inline Point around(float share) {
  return {std::sin(share * kFullCircle), -std::cos(share * kFullCircle)};
}

// Rises from 0 at `since` to 1 after `length`.
constexpr float progress(Tick now, Tick since, Tick length) {
  return static_cast<float>(std::clamp(now - since, 0, length)) / static_cast<float>(length);
}

// Rises from 0 to 1 in each period, and then starts again.
constexpr float cycle(Tick now, Tick period) { return progress(now % period, 0, period); }

// Falls from 1 to 0 and comes back in each period.
inline float pulse(Tick now, Tick period) { return std::abs(2 * cycle(now, period) - 1); }

// These two map 0 to 0 and 1 to 1. The first slows down toward the end. The second swells a little
// past 1 and then settles.
constexpr float ease_out(float share) { return 1 - (1 - share) * (1 - share); }
constexpr float overshoot(float share) {
  const float left = 1 - share;
  return 1 + left * left * (1.7F - 2.7F * left);
}

// A field that is turned is shown a quarter turn anticlockwise, so its left edge is at the bottom.
// These convert a direction from the field to the screen, and back.
constexpr Cell turned_to_screen(Cell direction) { return {direction.y, -direction.x}; }
constexpr Cell turned_to_field(Cell direction) { return {-direction.y, direction.x}; }

}  // namespace cellcade
