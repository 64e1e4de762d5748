#include "games/blocks/piece.h"

#include <algorithm>

namespace cellcade::blocks {
namespace {

using Poses = std::array<Cells, kKinds>;  // in the order of Kind

constexpr Poses kAroundPivot = {{
    {{{-2, 0}, {-1, 0}, {0, 0}, {1, 0}}},
    {{{0, -1}, {1, -1}, {0, 0}, {1, 0}}},
    {{{0, -1}, {-1, 0}, {0, 0}, {1, 0}}},
    {{{0, -1}, {1, -1}, {-1, 0}, {0, 0}}},
    {{{-1, -1}, {0, -1}, {0, 0}, {1, 0}}},
    {{{0, -1}, {1, -1}, {0, 0}, {0, 1}}},
    {{{-1, -1}, {0, -1}, {0, 0}, {0, 1}}},
}};

constexpr Poses kFlatSideDown = {{
    {{{0, 0}, {1, 0}, {2, 0}, {3, 0}}},
    {{{0, 0}, {1, 0}, {0, 1}, {1, 1}}},
    {{{1, 0}, {0, 1}, {1, 1}, {2, 1}}},
    {{{1, 0}, {2, 0}, {0, 1}, {1, 1}}},
    {{{0, 0}, {1, 0}, {1, 1}, {2, 1}}},
    {{{0, 0}, {0, 1}, {1, 1}, {2, 1}}},
    {{{2, 0}, {0, 1}, {1, 1}, {2, 1}}},
}};

constexpr Cells turn_clockwise(Cells cells, Turning turning) {
  int32_t last_row = 0;
  if (turning == Turning::Corner) {
    for (const Cell cell : cells) last_row = std::max(last_row, cell.y);
  }
  for (Cell& cell : cells) cell = {last_row - cell.y, cell.x};
  return cells;
}

// By turning, kind and quarter turns.
constexpr auto kShapes = [] {
  std::array<std::array<std::array<Cells, 4>, kKinds>, 2> shapes{};
  for (const Turning turning : {Turning::Pivot, Turning::Corner}) {
    for (int32_t kind = 0; kind < kKinds; ++kind) {
      Cells cells = (turning == Turning::Pivot ? kAroundPivot : kFlatSideDown)[kind];
      for (Cells& pose : shapes[static_cast<size_t>(turning)][kind]) {
        pose = cells;
        cells = turn_clockwise(cells, turning);
      }
    }
  }
  return shapes;
}();

}  // namespace

Cells Piece::cells() const {
  Cells cells = kShapes[static_cast<size_t>(turning)][static_cast<size_t>(kind)][turns];
  for (Cell& cell : cells) cell = cell + at;
  return cells;
}

Bounds bounds_of(const Cells& cells) {
  Cell low = cells[0];
  Cell high = cells[0];
  for (const Cell cell : cells) {
    low = {std::min(low.x, cell.x), std::min(low.y, cell.y)};
    high = {std::max(high.x, cell.x), std::max(high.y, cell.y)};
  }
  return {low, high - low + Cell{1, 1}};
}

}  // namespace cellcade::blocks
