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

constexpr Cells first_pose(Turning turning, Kind kind) {
  Cells cells =
      (turning == Turning::Pivot ? kAroundPivot : kFlatSideDown)[static_cast<size_t>(kind)];
  if (turning == Turning::Super && kind == Kind::I) {
    for (Cell& cell : cells) ++cell.y;
  }
  return cells;
}

constexpr Cells turn_clockwise(Cells cells, Turning turning, Kind kind) {
  int32_t last_row = 0;
  if (turning == Turning::Corner) {
    for (const Cell cell : cells) last_row = std::max(last_row, cell.y);
  } else if (turning == Turning::Super) {
    last_row = 2 + (kind == Kind::I ? 1 : 0) - (kind == Kind::O ? 1 : 0);
  }
  for (Cell& cell : cells) cell = {last_row - cell.y, cell.x};
  return cells;
}

struct Shape {
  Cells cells;
  Bounds bounds;
};

// By turning, kind and quarter turns.
constexpr auto kShapes = [] {
  std::array<std::array<std::array<Shape, 4>, kKinds>, 3> shapes{};
  for (const Turning turning : {Turning::Pivot, Turning::Corner, Turning::Super}) {
    for (int32_t kind = 0; kind < kKinds; ++kind) {
      Cells cells = first_pose(turning, static_cast<Kind>(kind));
      for (Shape& shape : shapes[static_cast<size_t>(turning)][kind]) {
        shape = {cells, bounds_of(cells)};
        cells = turn_clockwise(cells, turning, static_cast<Kind>(kind));
      }
    }
  }
  return shapes;
}();

const Shape& shape_of(const Piece& piece) {
  const Turning turning = piece.turning == Turning::Symmetric ? Turning::Super : piece.turning;
  return kShapes[static_cast<size_t>(turning)][static_cast<size_t>(piece.kind)][piece.turns];
}

}  // namespace

Bounds Piece::bounds() const {
  const Bounds& own = shape_of(*this).bounds;
  return {own.corner + at, own.size};
}

Cells Piece::cells() const {
  Cells cells = shape_of(*this).cells;
  for (Cell& cell : cells) cell = cell + at;
  return cells;
}

bool same_cells(const Cells& a, const Cells& b) {
  return std::ranges::all_of(a, [&b](Cell cell) { return std::ranges::find(b, cell) != b.end(); });
}

std::optional<Piece> laid_over(const Piece& piece, const Cells& cells) {
  const Piece moved = piece.moved(bounds_of(cells).corner - piece.bounds().corner);
  return same_cells(moved.cells(), cells) ? std::optional(moved) : std::nullopt;
}

}  // namespace cellcade::blocks
