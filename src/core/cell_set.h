// One bit for each cell of a field. Cells outside the capacity are never members.
#pragma once

#include <array>
#include <cassert>
#include <cstdint>

#include "core/units.h"

namespace cellcade {

template <int32_t Width, int32_t Height>
class CellSet {
 public:
  constexpr bool has(Cell cell) const {
    return inside(cell, Width, Height) && (words_[word(cell)] & mask(cell)) != 0;
  }
  constexpr void add(Cell cell) { words_[word(cell)] |= mask(cell); }
  constexpr void remove(Cell cell) { words_[word(cell)] &= ~mask(cell); }

 private:
  static constexpr int32_t word(Cell cell) {
    assert(inside(cell, Width, Height));
    return (cell.y * Width + cell.x) / 32;
  }
  static constexpr uint32_t mask(Cell cell) { return 1U << ((cell.y * Width + cell.x) % 32); }

  std::array<uint32_t, (Width * Height + 31) / 32> words_{};
};

}  // namespace cellcade
