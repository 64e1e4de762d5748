#include "games/five/board.h"

namespace cellcade::five {

std::pair<Cell, Cell> longest_line(const Board& board, Cell cell) {
  const auto end_toward = [&](Cell way) {
    Cell end = cell;
    while (inside(end + way, kSide, kSide) && board[spot_at(end + way)] == board[spot_at(cell)]) {
      end = end + way;
    }
    return end;
  };
  std::pair longest{cell, cell};
  for (const Cell way : kLines) {
    const std::pair line{end_toward(-way), end_toward(way)};
    if (length_of_line(line) > length_of_line(longest)) longest = line;
  }
  return longest;
}

}  // namespace cellcade::five
