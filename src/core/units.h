// Game time and grid positions. Everything here is an integer, so it is the same on every machine.
#pragma once

#include <cstdint>
#include <initializer_list>

namespace cellcade {

// Whole milliseconds of game time. Millisecond 0 is the start; the world first moves in 1.
using Tick = int32_t;

constexpr Tick kSecond = 1000;
constexpr Tick kMinute = 60 * kSecond;
constexpr Tick kHour = 60 * kMinute;
constexpr Tick kDay = 24 * kHour;
constexpr Tick kLongestRun = kDay;
// A deadline that no run reaches.
constexpr Tick kNever = INT32_MAX;
// The time of something that has not happened yet. It is earlier than any rule or picture
// remembers.
constexpr Tick kLongAgo = -kDay;

// The first of these times that is still to come, or kNever.
constexpr Tick earliest_after(Tick now, std::initializer_list<Tick> times) {
  Tick earliest = kNever;
  for (const Tick time : times) {
    if (time > now && time < earliest) earliest = time;
  }
  return earliest;
}

// Things that move freely have their positions in millionths of a cell.
constexpr int32_t kMicro = 1'000'000;

// A position or a step on a grid; y grows downward.
struct Cell {
  int32_t x = 0;
  int32_t y = 0;

  friend constexpr bool operator==(Cell, Cell) = default;
  friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Cell operator-(Cell a) { return {-a.x, -a.y}; }
  friend constexpr Cell operator*(Cell a, int32_t k) { return {a.x * k, a.y * k}; }
};

constexpr bool inside(Cell cell, int32_t width, int32_t height) {
  return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height;
}

constexpr int32_t sign(int32_t value) { return (value > 0 ? 1 : 0) - (value < 0 ? 1 : 0); }

constexpr int32_t squared_length(Cell step) { return step.x * step.x + step.y * step.y; }

// A container's size as the signed type that indexes everything here.
template <class Container>
constexpr int32_t size_of(const Container& container) {
  return static_cast<int32_t>(container.size());
}

}  // namespace cellcade
