#include "games/bricks/wall.h"

#include <algorithm>
#include <cstdlib>

namespace cellcade::bricks {

Wall::Wall(Cell size) : size_(size) { cells_.fill(kEmpty); }

void Wall::set(Cell cell, char brick) {
  breakable_ += (is_breakable(brick) ? 1 : 0) - (is_breakable(at(cell)) ? 1 : 0);
  cells_[cell.y * size_.x + cell.x] = brick;
}

Cell Wall::lowest() const {
  for (int32_t index = cell_count() - 1; index >= 0; --index) {
    if (is_breakable(cells_[index])) return cell(index);
  }
  return {0, -1};
}

std::optional<Cell> Wall::touched(Cell ball, bool solid_only) const {
  const Cell first = cell_at(ball - Cell{kBallReach, kBallReach});
  const Cell last = cell_at(ball + Cell{kBallReach - 1, kBallReach - 1});
  std::optional<Cell> nearest;
  int32_t least = INT32_MAX;
  for (int32_t y = first.y; y <= last.y; ++y) {
    for (int32_t x = first.x; x <= last.x; ++x) {
      if (solid_only ? at({x, y}) != kSolid : at({x, y}) == kEmpty) continue;
      const Cell apart = centre_of({x, y}) - ball;
      const int32_t distance = std::abs(apart.x) + std::abs(apart.y);
      if (distance >= least) continue;
      least = distance;
      nearest = {x, y};
    }
  }
  return nearest;
}

void Wall::open_row() {
  for (int32_t index = cell_count() - 1; index >= 0; --index) {
    set(cell(index), at(cell(index) - Cell{0, 1}));
  }
  lift_ += kBrickSize.y;
}

int32_t Wall::lower(int32_t distance) {
  distance = std::min(distance, lift_);
  lift_ -= distance;
  return distance;
}

}  // namespace cellcade::bricks
