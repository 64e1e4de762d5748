// The board of Five, its stones and the lines that they form.
#pragma once

#include <algorithm>
#include <array>
#include <utility>

#include "game/input.h"

namespace cellcade::five {

constexpr int32_t kSide = 15;
constexpr int32_t kCells = kSide * kSide;
constexpr int32_t kWinningLength = 5;
constexpr std::array<Cell, 4> kLines = {{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

// A spot is the number of a cell, in reading order.
using Spot = uint8_t;
constexpr Spot kCentre = kCells / 2;

constexpr Cell cell_of(Spot spot) { return numbered_cell(spot, kSide); }
constexpr Spot spot_at(Cell cell) { return static_cast<Spot>(cell_number(cell, kSide)); }

// A rock belongs to nobody, and blocks both seats.
enum class Stone : uint8_t { None, Black, White, Rock };
using Board = std::array<Stone, kCells>;

constexpr Stone stone_of(uint8_t seat) { return seat == 0 ? Stone::Black : Stone::White; }

// The two ends of the longest line of equal stones through this cell.
std::pair<Cell, Cell> longest_line(const Board& board, Cell cell);

constexpr int32_t length_of_line(std::pair<Cell, Cell> ends) {
  const Cell span = ends.second - ends.first;
  return 1 + std::max({span.x, span.y, -span.y});
}

}  // namespace cellcade::five
