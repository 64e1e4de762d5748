// What the bird flies through, and how it moves. Lengths are in millionths of a cell.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>

#include "core/units.h"

namespace cellcade::flap {

constexpr Cell kFieldSize{11, 16};
// The rows above the ground.
constexpr int32_t kSkyRows = 15;
// The bird is always this many cells from the field's left edge.
constexpr int32_t kBirdColumn = 3;

// The sky is a row of columns, each as wide as one wall.
constexpr int32_t kColumnWidth = 3 * kMicro / 2;
constexpr int32_t kMostColumns = 128;

// The bird's body is drawn with a radius of half a cell, and only this much of it can crash.
constexpr int32_t kBirdRadius = 360'000;
// A bird that comes this close to a wall has grazed it.
constexpr int32_t kGrazeRadius = kBirdRadius + 160'000;
constexpr int32_t kBerryReach = kMicro;

// A moving gap goes up and down once while the bird flies this far.
constexpr int32_t kSwayPeriod = 10 * kMicro;

struct Column {
  // A wall has a gap of so many rows from this row down. Open sky has a `gap` of 0.
  int8_t top = 0;
  int8_t gap = 0;
  // How far the gap moves each way, in quarters of a cell. If this is positive, the gap is sinking
  // as the bird passes.
  int8_t sway = 0;
  int8_t berry = -1;  // The row of its berry, if it has one.

  constexpr bool is_wall() const { return gap > 0; }
};

constexpr int64_t middle_of_column(int32_t index) {
  return int64_t{index} * kColumnWidth + kColumnWidth / 2;
}

constexpr int32_t middle_of_row(int32_t row) { return row * kMicro + kMicro / 2; }

// A smooth wave from -1000 to 1000, which rises through 0 at a distance of 0.
inline int32_t wave(int64_t distance) {
  const int64_t within = ((distance + kSwayPeriod / 4) % kSwayPeriod + kSwayPeriod) % kSwayPeriod;
  const int64_t ramp = 1000 - std::abs(within * 2000 / kSwayPeriod - 1000);
  return static_cast<int32_t>(ramp * ramp * (3000 - 2 * ramp) / 500'000 - 1000);
}

struct Bird {
  int64_t x = 0;
  int32_t y = 0;
  int32_t fall = 0;  // Its speed downward, in each millisecond.
};

class Sky {
 public:
  // A flight has no end, so it writes each new column over one that is long past.
  constexpr Column& operator[](int32_t index) { return columns_[index % kMostColumns]; }
  constexpr Column operator[](int32_t index) const {
    return index < 0 || index >= length ? Column() : columns_[index % kMostColumns];
  }

  // Where the gap of a wall begins, when the bird has come this far.
  int32_t top_of_gap(int32_t index, int64_t bird_x) const {
    const Column column = (*this)[index];
    const int32_t swing = column.sway == 0 ? 0 : wave(bird_x - middle_of_column(index));
    return column.top * kMicro + column.sway * swing * (kMicro / 4000);
  }

  // Whether a circle of this radius round the bird overlaps a wall.
  bool touches(const Bird& bird, int32_t radius) const {
    const auto last = static_cast<int32_t>((bird.x + radius) / kColumnWidth);
    for (auto index = static_cast<int32_t>((bird.x - radius) / kColumnWidth); index <= last;
         ++index) {
      const Column column = (*this)[index];
      if (!column.is_wall()) continue;
      const int32_t top = top_of_gap(index, bird.x);
      const int64_t across =
          std::max<int64_t>(0, std::abs(bird.x - middle_of_column(index)) - kColumnWidth / 2);
      const int64_t down = std::max(0, std::min(bird.y - top, top + column.gap * kMicro - bird.y));
      if (across * across + down * down < int64_t{radius} * radius) return true;
    }
    return false;
  }

  int32_t length = 0;  // So many columns have been laid.

 private:
  std::array<Column, kMostColumns> columns_{};
};

}  // namespace cellcade::flap
