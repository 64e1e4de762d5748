// The cells of one snake.
#pragma once

#include "games/snake/field.h"

namespace cellcade::snake {

// A cell in two bytes, for the long lists that every keyframe copies.
struct Spot {
  uint8_t x = 0;
  uint8_t y = 0;

  static Spot of(Cell cell) { return {static_cast<uint8_t>(cell.x), static_cast<uint8_t>(cell.y)}; }
  Cell cell() const { return {x, y}; }
};

// A snake's cells, head first.
class Body {
 public:
  int32_t length() const { return length_; }
  Cell operator[](int32_t index) const { return ring_[slot_of(index)].cell(); }
  Cell head() const { return (*this)[0]; }
  Cell tail() const { return (*this)[length_ - 1]; }
  bool covers(Cell cell) const { return covered_.has(cell); }

  void push_head(Cell cell) {
    head_ = (head_ + 1) % kMostCells;
    ring_[head_] = Spot::of(cell);
    covered_.add(cell);
    ++length_;
  }
  void drop_tail() {
    covered_.remove(tail());
    --length_;
  }
  void reverse() {
    for (int32_t i = 0; i < length_ / 2; ++i) {
      std::swap(ring_[slot_of(i)], ring_[slot_of(length_ - 1 - i)]);
    }
  }

 private:
  int32_t slot_of(int32_t index) const { return (head_ + kMostCells - index) % kMostCells; }

  std::array<Spot, kMostCells> ring_{};
  Cells covered_;
  int32_t head_ = 0;
  int32_t length_ = 0;
};

}  // namespace cellcade::snake
