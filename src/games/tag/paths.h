// Running distances over a field, in tenths of a cell, with no heap. `Cells` is the capacity.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <utility>

#include "games/tag/motion.h"

namespace cellcade::tag {

// Clockwise from the right, so the odd ones are diagonal.
constexpr std::array<Cell, 8> kWays = {
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
constexpr int32_t kNoWay = 8;
constexpr int32_t kTenth = kMicro / 10;
constexpr int32_t kUnreached = 1'000'000;

// A set of ways, with one bit for each.
using Ways = uint8_t;
constexpr Ways kAllWays = 0xFF;

// The ways that may go on from a step. No shortest run turns by more than a right angle.
constexpr Ways ways_after(int32_t way) { return std::rotl(Ways{0b11000111}, way); }

constexpr int32_t way_of(Cell heading) {
  return static_cast<int32_t>(std::ranges::find(kWays, heading) - kWays.begin());
}

// By the eight headings, with no walls.
inline int32_t tenths_between(Cell a, Cell b) {
  const int32_t x = std::abs(a.x - b.x);
  const int32_t y = std::abs(a.y - b.y);
  return (std::max(x, y) + std::min(x, y) * 2 / 5) / kTenth;
}

// The ways out of each cell. A diagonal never cuts a wall's corner.
template <int32_t Cells>
class Map {
 public:
  void survey(const Field& field) {
    size_ = field.size;
    for (int32_t way = 0; way < kNoWay; ++way) offsets_[way] = index_of(kWays[way]);
    for (int32_t index = 0; index < count(); ++index) {
      const Cell here = cell(index);
      exits_[index] = 0;
      for (int32_t way = 0; way < kNoWay && field.is_open(here); ++way) {
        const Cell next = here + kWays[way];
        if (field.is_open(next) && field.is_open({next.x, here.y}) &&
            field.is_open({here.x, next.y})) {
          exits_[index] |= 1U << way;
        }
      }
    }
  }

  int32_t count() const { return size_.x * size_.y; }
  int32_t index_of(Cell cell) const { return cell.y * size_.x + cell.x; }
  int32_t index_at(Cell at) const { return index_of(cell_at(at)); }
  Cell cell(int32_t index) const { return {index % size_.x, index / size_.x}; }

  // Calls visit(way, index) for each cell that is one step away by one of these ways.
  template <class Visit>
  void each_exit(int32_t index, Visit visit, Ways ways = kAllWays) const {
    for (uint32_t left = exits_[index] & ways; left != 0; left &= left - 1) {
      const int32_t way = std::countr_zero(left);
      visit(way, index + offsets_[way]);
    }
  }

  // Whether two points are in the same cell or a step apart, so that no wall is between them.
  bool adjoins(Cell a, Cell b) const {
    const Cell step = cell_at(b) - cell_at(a);
    return step == Cell{} || ((exits_[index_at(a)] >> way_of(step)) & 1) != 0;
  }

 private:
  Cell size_;
  std::array<int32_t, kNoWay> offsets_{};
  std::array<Ways, Cells> exits_{};
};

// How far each cell's middle is from the nearest of some points, and which way that run sets off.
template <int32_t Cells>
class Distances {
 public:
  void clear(const Map<Cells>& map) {
    std::fill_n(tenths_.begin(), map.count(), kUnreached);
    std::fill_n(untried_.begin(), map.count(), 0);
  }

  // Adds a point. Runs enter only cells for which allows(index, tenths) holds. One that sets off
  // by `favourite` counts as a little shorter, so that a runner does not dither between equals.
  template <class Allows>
  void spread(const Map<Cells>& map, Cell from, Cell favourite, Allows allows) {
    // The queue is a ring. It holds no cell twice, so it never overflows.
    uint32_t front = 0;
    uint32_t back = 0;
    const auto reach = [&](int32_t index, int32_t tenths, int32_t first_way, Ways onward) {
      if (tenths >= tenths_[index] || !allows(index, tenths)) return;
      tenths_[index] = tenths;
      first_way_[index] = static_cast<uint8_t>(first_way);
      if (untried_[index] == 0) queue_[back++ % kRing] = static_cast<uint16_t>(index);
      untried_[index] = onward;
    };
    const int32_t start = map.index_at(from);
    tenths_[start] = 0;
    first_way_[start] = kNoWay;
    map.each_exit(start, [&](int32_t way, int32_t next) {
      const int32_t tenths = tenths_between(from, middle_of(cell_at(from) + kWays[way]));
      reach(next, tenths - (kWays[way] == favourite ? 2 : 0), way, kAllWays);
    });
    while (front != back) {
      const int32_t index = queue_[front++ % kRing];
      const int32_t here = tenths_[index];
      const auto step = [&](int32_t way, int32_t next) {
        reach(next, here + 10 + 4 * (way & 1), first_way_[index], ways_after(way));
      };
      map.each_exit(index, step, std::exchange(untried_[index], 0));
    }
  }

  // From one point to everywhere.
  void measure(const Map<Cells>& map, Cell from, Cell favourite = {}) {
    clear(map);
    spread(map, from, favourite, [](int32_t /*index*/, int32_t /*tenths*/) { return true; });
  }

  int32_t operator[](int32_t index) const { return tenths_[index]; }
  bool reaches(int32_t index) const { return tenths_[index] != kUnreached; }
  // None for the starting cell, and for one that no run reaches.
  Cell heading_for(int32_t index) const {
    return reaches(index) && first_way_[index] != kNoWay ? kWays[first_way_[index]] : Cell{};
  }

 private:
  static constexpr uint32_t kRing = std::bit_ceil(uint32_t{Cells});

  // A small field uses little of these, so `clear` sets only that part.
  std::array<int32_t, Cells> tenths_;
  std::array<uint8_t, Cells> first_way_;
  std::array<Ways, Cells> untried_;  // It has some only while the cell is in the queue.
  std::array<uint16_t, kRing> queue_;
};

}  // namespace cellcade::tag
