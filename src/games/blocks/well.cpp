#include "games/blocks/well.h"

#include <algorithm>

namespace cellcade::blocks {

Well::Well(int32_t width, int32_t height, int32_t hidden)
    : width_(width), height_(height), hidden_(hidden) {
  empty();
}

void Well::empty() {
  for (Row& row : rows_) row.fill(Kind::None);
  empty_above_ = height_;
}

bool Well::has(Kind kind) const {
  return std::ranges::any_of(rows_,
                             [kind](const Row& row) { return std::ranges::count(row, kind) > 0; });
}

std::vector<std::string> Well::stack_rows() const {
  std::vector<std::string> rows;
  for (int32_t y = stack_top(); y < height_; ++y) {
    std::string& row = rows.emplace_back();
    for (int32_t x = 0; x < width_; ++x) row += letter_of(at({x, y}));
  }
  return rows;
}

int32_t Well::filled_in(int32_t y) const {
  return kWidestWell - static_cast<int32_t>(std::ranges::count(rows_[y + hidden_], Kind::None));
}

int32_t Well::stack_top() const {
  int32_t y = empty_above_;
  while (y < height_ && filled_in(y) == 0) ++y;
  return y;
}

bool Well::fits(const Piece& piece) const {
  const auto [corner, size] = piece.bounds();
  if (corner.y + size.y <= empty_above_) return corner.x >= 0 && corner.x + size.x <= width_;
  return std::ranges::all_of(piece.cells(), [this](Cell cell) { return is_free(cell); });
}

int32_t Well::room_below(const Piece& piece) const {
  int32_t room = INT32_MAX;
  for (const Cell cell : piece.cells()) {
    const int32_t empty_rows = cell.x >= 0 && cell.x < width_ ? empty_above_ - 1 - cell.y : 0;
    int32_t rows = std::clamp(empty_rows, 0, room);
    while (rows < room && is_free({cell.x, cell.y + rows + 1})) ++rows;
    room = rows;
  }
  return room;
}

int32_t Well::room_beside(const Piece& piece, int32_t side) const {
  const auto [corner, size] = piece.bounds();
  if (corner.y + size.y <= empty_above_) return side < 0 ? corner.x : width_ - size.x - corner.x;
  int32_t room = 0;
  while (fits(piece.moved({side * (room + 1), 0}))) ++room;
  return room;
}

bool Well::raise(int32_t hole) {
  const bool had_room = filled_in(first_row()) == 0;
  std::shift_left(rows_.begin(), rows_.begin() + hidden_ + height_, 1);
  empty_above_ = std::max(first_row(), empty_above_ - 1);
  for (int32_t x = 0; x < width_; ++x) set({x, height_ - 1}, x == hole ? Kind::None : Kind::Filler);
  return had_room;
}

void Well::set(Cell cell, Kind kind) {
  if (inside(cell + Cell{0, hidden_}, width_, height_ + hidden_)) {
    rows_[cell.y + hidden_][cell.x] = kind;
    if (kind != Kind::None) empty_above_ = std::min(empty_above_, cell.y);
  }
}

void Well::place(const Piece& piece) {
  for (const Cell cell : piece.cells()) set(cell, piece.kind);
}

Well::Rows Well::clear_full_rows() {
  Rows cleared;
  for (int32_t y = empty_above_; y < height_; ++y) {
    if (filled_in(y) < width_) continue;
    cleared.push_back(static_cast<int8_t>(y));
    std::shift_right(rows_.begin(), rows_.begin() + y + hidden_ + 1, 1);
    rows_[0].fill(Kind::None);
    ++empty_above_;
  }
  return cleared;
}

}  // namespace cellcade::blocks
