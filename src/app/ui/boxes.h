// Geometry for what is placed by hand around a game's field. Each `cut_` function takes a strip off
// one side of a box, and returns the strip.
#pragma once

#include "game/scene.h"

namespace cellcade {

constexpr float kGap = 8;
constexpr float kTouchTarget = 44;
constexpr float kOutline = 1.5F;

constexpr Box cut_top(Box& from, float size, float gap = 0) {
  const Box strip{from.x, from.y, from.w, size};
  from.y += size + gap;
  from.h -= size + gap;
  return strip;
}

constexpr Box cut_bottom(Box& from, float size, float gap = 0) {
  const Box strip{from.x, from.bottom() - size, from.w, size};
  from.h -= size + gap;
  return strip;
}

constexpr Box cut_left(Box& from, float size, float gap = 0) {
  const Box strip{from.x, from.y, size, from.h};
  from.x += size + gap;
  from.w -= size + gap;
  return strip;
}

constexpr Box cut_right(Box& from, float size, float gap = 0) {
  const Box strip{from.right() - size, from.y, size, from.h};
  from.w -= size + gap;
  return strip;
}

// The first of `count` equal columns.
constexpr Box cut_share(Box& from, int32_t count, float gap = kGap) {
  return cut_left(from, (from.w + gap) / static_cast<float>(count) - gap, gap);
}

constexpr bool contains(Box box, Point point) {
  return point.x >= box.x && point.x < box.right() && point.y >= box.y && point.y < box.bottom();
}

constexpr Box centred(Box in, float width, float height) {
  return {in.x + (in.w - width) / 2, in.y + (in.h - height) / 2, width, height};
}

}  // namespace cellcade
