// The state of a game of Snake, and the numbers of its controls and rules. Replays store those
// numbers, so both lists only grow at the end.
#pragma once

#include <array>

#include "core/cell_set.h"
#include "core/fixed_vector.h"
#include "core/rng.h"
#include "game/setup.h"
#include "game/status.h"

namespace cellcade::snake {

enum Control : uint8_t { kUp, kDown, kLeft, kRight };
enum Rule : uint8_t { kWidth, kHeight, kGoalLength, kPace };
enum ExtraField : uint8_t { kBody, kFood };

enum Pace : uint8_t { kFiveGears };

constexpr int32_t kLargest = 64;
constexpr int32_t kMostCells = kLargest * kLargest;
constexpr int32_t kMostNamedFood = 1024;
constexpr std::array<Cell, 4> kDirections = {{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};  // by Control

using Cells = CellSet<kLargest, kLargest>;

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
  Cell operator[](int32_t index) const {
    return ring_[(head_ + kMostCells - index) % kMostCells].cell();
  }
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

 private:
  std::array<Spot, kMostCells> ring_{};
  Cells covered_;
  int32_t head_ = 0;
  int32_t length_ = 0;
};

struct State {
  Rules rules{};
  Outcome outcome = Outcome::Playing;
  int32_t width = 0;
  int32_t height = 0;
  Cells walls;

  Body body;
  Cell heading;
  FixedVector<Cell, 3> turns;
  Tick step_ms = 0;
  Tick next_step = 0;

  FixedVector<Cell, 1> food;
  FixedVector<Spot, kMostNamedFood> named_food;  // last first
  Rng food_rng;

  bool is_open(Cell cell) const { return inside(cell, width, height) && !walls.has(cell); }
  bool is_free(Cell cell) const { return is_open(cell) && !body.covers(cell); }
};

}  // namespace cellcade::snake
