// The bricks of free play. A cell holds its character from the picture. Positions are millionths
// of a unit; a cell is two units wide and one high.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "core/units.h"

namespace cellcade::bricks {

constexpr Cell kLargestWall{32, 48};
constexpr Cell kBrickSize{2 * kMicro, kMicro};
// Half the side of the square that a ball collides as.
constexpr int32_t kBallReach = 300'000;

constexpr char kEmpty = '.';
constexpr char kSolid = '=';
constexpr char kExplosive = '*';
constexpr char kLit = '!';   // an explosive that a blast has reached; no picture holds one
constexpr char kGold = '$';  // only a perk makes one
constexpr std::string_view kColourMarks = "ROYGTBV";
constexpr std::string_view kCapsuleMarks = "WMSCLP+";  // in the order of Power
constexpr std::string_view kAlphabet = ".#ROYGTBV123=*WMSCLP+";

constexpr bool is_breakable(char brick) { return brick != kEmpty && brick != kSolid; }
// A tough brick's digit is the hits that it still takes.
constexpr bool is_tough(char brick) { return brick >= '1' && brick <= '3'; }
constexpr bool is_coloured(char brick) {
  return kColourMarks.find(brick) != std::string_view::npos;
}

class Wall {
 public:
  Wall() = default;
  explicit Wall(Cell size);

  int32_t columns() const { return size_.x; }
  int32_t rows() const { return size_.y; }
  Cell extent() const { return {size_.x * kBrickSize.x, size_.y * kBrickSize.y}; }
  int32_t cell_count() const { return size_.x * size_.y; }
  // The cells in reading order.
  Cell cell(int32_t index) const { return {index % size_.x, index / size_.x}; }

  // Everything outside the field is empty.
  char at(Cell cell) const {
    return inside(cell, size_.x, size_.y) ? cells_[cell.y * size_.x + cell.x] : kEmpty;
  }
  void set(Cell cell, char brick);
  int32_t breakable() const { return breakable_; }
  // The last breakable brick in reading order; its row is -1 if there is none.
  Cell lowest() const;

  // For a point inside the field.
  Cell cell_at(Cell point) const {
    return {point.x / kBrickSize.x, (point.y + lift_) / kBrickSize.y};
  }
  Cell corner_of(Cell cell) const { return {cell.x * kBrickSize.x, cell.y * kBrickSize.y - lift_}; }
  Cell centre_of(Cell cell) const {
    return corner_of(cell) + Cell{kBrickSize.x / 2, kBrickSize.y / 2};
  }
  // The nearest brick that a ball here would overlap.
  std::optional<Cell> touched(Cell ball, bool solid_only = false) const;

  // Renumbers the rows to make an empty one just above the field. Nothing moves until `lower`.
  void open_row();
  // Returns how far the wall moved, which is less than `distance` once it is in place.
  int32_t lower(int32_t distance);
  int32_t lift() const { return lift_; }

 private:
  Cell size_;
  std::array<char, kLargestWall.x * kLargestWall.y> cells_{};
  int32_t breakable_ = 0;
  int32_t lift_ = 0;
};

}  // namespace cellcade::bricks
