// The locked cells. Row 0 is the top visible row; the hidden rows above it are negative. Anything
// above those reads as empty and is never stored.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "core/fixed_vector.h"
#include "games/blocks/piece.h"

namespace cellcade::blocks {

constexpr int32_t kWidestWell = 16;
constexpr int32_t kMostVisibleRows = 25;
constexpr int32_t kMostHiddenRows = 20;
constexpr int32_t kMostRows = kMostVisibleRows + kMostHiddenRows;

class Well {
 public:
  using Rows = FixedVector<int8_t, kMostRows>;

  Well() = default;
  Well(int32_t width, int32_t height, int32_t hidden);

  int32_t width() const { return width_; }
  int32_t height() const { return height_; }
  int32_t first_row() const { return -hidden_; }
  // The highest row that holds a cell, or height().
  int32_t stack_top() const;
  bool has(Kind kind) const;
  // The rows from the top of the stack down, as letters.
  std::vector<std::string> stack_rows() const;

  // For a cell between first_row() and the floor.
  Kind at(Cell cell) const { return rows_[cell.y + hidden_][cell.x]; }
  bool is_free(Cell cell) const {
    if (cell.x < 0 || cell.x >= width_ || cell.y >= height_) return false;
    return cell.y < first_row() || at(cell) == Kind::None;
  }
  bool fits(const Piece& piece) const;

  // How many rows the piece can fall.
  int32_t room_below(const Piece& piece) const;
  // How many columns the piece can slide. `side` is -1 for the left and 1 for the right.
  int32_t room_beside(const Piece& piece, int32_t side) const;

  void set(Cell cell, Kind kind);
  void place(const Piece& piece);
  void empty();
  // Returns where the rows were, top first.
  Rows clear_full_rows();
  // Pushes a row with one hole in from below. False if that pushed cells out at the top.
  bool raise(int32_t hole);

 private:
  using Row = std::array<Kind, kWidestWell>;

  int32_t filled_in(int32_t y) const;

  std::array<Row, kMostRows> rows_{};
  int32_t width_ = 0;
  int32_t height_ = 0;
  int32_t hidden_ = 0;
  // Every row above this one is empty, which spares a piece in the open any look at the cells.
  int32_t empty_above_ = 0;
};

}  // namespace cellcade::blocks
