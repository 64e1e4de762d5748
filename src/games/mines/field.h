// Sets of cells, and the sizes of the fields of Mines.
#pragma once

#include <array>
#include <bit>

#include "core/fixed_vector.h"
#include "core/units.h"

namespace cellcade::mines {

constexpr Cell kLargest{30, 24};
constexpr int32_t kMostCells = kLargest.x * kLargest.y;

// A field's size, and how many mines it has.
struct Plot {
  Cell size;
  int32_t mines = 0;

  constexpr int32_t area() const { return size.x * size.y; }
  constexpr bool has(Cell cell) const { return inside(cell, size.x, size.y); }
};

// The cell itself and its neighbours, as far as they are on the field.
constexpr FixedVector<Cell, 9> block_around(Cell cell, const Plot& plot) {
  FixedVector<Cell, 9> block;
  for (int32_t i = 0; i < 9; ++i) {
    const Cell near = cell + Cell{i % 3 - 1, i / 3 - 1};
    if (plot.has(near)) block.push_back(near);
  }
  return block;
}

// A few cells near one centre, as the bits of a square of 8 by 8. The centre is at (3, 3), so the
// patches of two cells that share a neighbour can be laid over each other by a shift.
using Patch = uint64_t;

constexpr int32_t kPatchCentre = 3;

constexpr Patch shifted(Patch patch, Cell by) {
  const int32_t bits = 8 * by.y + by.x;
  return bits >= 0 ? patch << bits : patch >> -bits;
}

// One bit for each cell. A row is one word, and an empty border saves checking the edges.
class Cells {
 public:
  constexpr bool has(Cell cell) const { return ((rows_[cell.y + 1] >> (cell.x + 1)) & 1U) != 0; }
  constexpr void add(Cell cell) { rows_[cell.y + 1] |= 2U << cell.x; }
  constexpr void remove(Cell cell) { rows_[cell.y + 1] &= ~(2U << cell.x); }

  // The members in the block of 3 by 3 around the cell.
  constexpr Patch around(Cell cell) const {
    const auto three = [&](int32_t row) { return Patch{three_at(cell, row)}; };
    return shifted(three(0) | three(1) << 8U | three(2) << 16U,
                   {kPatchCentre - 1, kPatchCentre - 1});
  }
  constexpr int32_t count_around(Cell cell) const {
    constexpr std::array<uint8_t, 8> kBitsSet = {0, 1, 1, 2, 1, 2, 2, 3};
    return kBitsSet[three_at(cell, 0)] + kBitsSet[three_at(cell, 1)] + kBitsSet[three_at(cell, 2)];
  }
  constexpr int32_t count() const {
    int32_t total = 0;
    // Two rows at a time make half as many counts.
    static_assert(kLargest.y % 2 == 0);
    for (int32_t y = 1; y < kLargest.y; y += 2)
      total += std::popcount(uint64_t{rows_[y]} << 32U | rows_[y + 1]);
    return total;
  }

  // The members that are also in `other`, or touch one of its members.
  constexpr Cells touching(const Cells& other) const {
    Cells result;
    for (int32_t y = 1; y <= kLargest.y; ++y) {
      const uint32_t near = other.rows_[y - 1] | other.rows_[y] | other.rows_[y + 1];
      result.rows_[y] = rows_[y] & (near | near << 1U | near >> 1U);
    }
    return result;
  }

  // Calls `visit` with each member in the rectangle from `first` to `last`, in reading order.
  template <class Visit>
  constexpr void each_within(Cell first, Cell last, Visit visit) const {
    const uint32_t columns = (4U << last.x) - (2U << first.x);
    for (int32_t y = first.y; y <= last.y; ++y) {
      for (uint32_t row = rows_[y + 1] & columns; row != 0; row &= row - 1) {
        visit(Cell{std::countr_zero(row) - 1, y});
      }
    }
  }
  template <class Visit>
  constexpr void each(Visit visit) const {
    each_within({}, kLargest - Cell{1, 1}, visit);
  }

 private:
  // One row of the block around the cell, from 0 for the top one.
  constexpr uint32_t three_at(Cell cell, int32_t row) const {
    return (rows_[cell.y + row] >> cell.x) & 7U;
  }

  std::array<uint32_t, kLargest.y + 2> rows_{};
};

// Calls `visit` with each cell of a patch that has this centre.
template <class Visit>
constexpr void each_of(Patch patch, Cell centre, Visit visit) {
  for (; patch != 0; patch &= patch - 1) {
    const int32_t bit = std::countr_zero(patch);
    visit(centre + Cell{bit % 8 - kPatchCentre, bit / 8 - kPatchCentre});
  }
}

}  // namespace cellcade::mines
