// The stones that a game of Five begins with.
#pragma once

#include "games/five/state.h"

namespace cellcade::five {

// Lays the setup's own board, its puzzle or what the seed deals, and says who moves.
MaybeError lay_out(const Setup& setup, State& state);

// The two ends of the longest line of equal stones through this cell.
std::pair<Cell, Cell> longest_line(const Board& board, Cell cell);

constexpr int32_t length_of_line(std::pair<Cell, Cell> ends) {
  const Cell span = ends.second - ends.first;
  return 1 + std::max({span.x, span.y, -span.y});
}

}  // namespace cellcade::five
