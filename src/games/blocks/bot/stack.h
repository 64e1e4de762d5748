// A well as the bot sees it: a word for each column, with the floor in the lowest bit. Here y grows
// upward. Rows past the 32nd are left out; a stack that high is lost anyway.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "games/blocks/scoring.h"
#include "games/blocks/well.h"

namespace cellcade::blocks {

// A piece's cells from the bottom left of their bounds.
struct Pose {
  Cells cells{};
  Cell size;
  Cell from_box;  // where that corner lies, from the piece's own `at`
};
const Pose& pose_of(Kind kind, int32_t turns);

struct Placement {
  Kind kind = Kind::None;
  uint8_t turns = 0;
  int8_t x = 0;
  int8_t y = 0;
  Spin spin = Spin::None;

  friend bool operator==(const Placement&, const Placement&) = default;
};

struct Stack {
  std::array<uint32_t, kWidestWell> columns{};
  int32_t width = 0;

  static Stack of(const Well& well);

  int32_t height_at(int32_t x) const { return static_cast<int32_t>(std::bit_width(columns[x])); }
  // The rows that hold any cell.
  uint32_t used_rows() const;
  uint32_t full_rows() const;
  void add(const Placement& placement);
  void remove_rows(uint32_t rows);
};

// The column with these rows taken out, and all that lay above them moved down.
uint32_t without_rows(uint32_t column, uint32_t rows);

// The placement's cells in the well's own terms.
Cells cells_of(const Placement& placement, const Well& well);

}  // namespace cellcade::blocks
