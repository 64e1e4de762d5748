// The walls, and ways round them. In the CGA game a cell of the picture is 4 by 4 pixels.
#pragma once

#include <array>

#include "core/cell_set.h"
#include "core/fixed_vector.h"
#include "core/result.h"
#include "game/picture.h"

namespace cellcade::tag {

constexpr int32_t kPixelsPerCell = 4;
constexpr Cell kLargest{128, 80};
constexpr Cell kLargestSmooth{48, 32};

constexpr Cell cell_of(Cell pixel) { return {pixel.x / kPixelsPerCell, pixel.y / kPixelsPerCell}; }
constexpr Cell centre_of(Cell cell) {
  return cell * kPixelsPerCell + Cell{kPixelsPerCell / 2, kPixelsPerCell / 2};
}

// Cells to visit, the next one last. A longer way is cut short and planned again.
using Route = FixedVector<Cell, 128>;

struct Field {
  Cell size;  // in cells
  CellSet<kLargest.x, kLargest.y> walls;
  std::array<Cell, 2> starts;  // the player's and the computer's, in cells

  static Result<Field> from(const Picture& picture, Cell largest);

  bool is_open(Cell cell) const { return inside(cell, size.x, size.y) && !walls.has(cell); }
  bool is_open_pixel(Cell pixel) const {
    return pixel.x >= 0 && pixel.y >= 0 && is_open(cell_of(pixel));
  }

  // A shortest way between two cells, or none.
  Route route_to(Cell from, Cell goal) const;
  // The way to the cell furthest from `threat` among those a short run away.
  Route route_away(Cell from, Cell threat) const;
};

}  // namespace cellcade::tag
