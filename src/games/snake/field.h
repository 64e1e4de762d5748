// The ground that snakes move on: its size, walls, portals and edges.
#pragma once

#include <algorithm>
#include <array>

#include "core/cell_set.h"
#include "core/fixed_vector.h"

namespace cellcade::snake {

constexpr int32_t kLargest = 64;
constexpr int32_t kMostCells = kLargest * kLargest;
constexpr int32_t kMostPortals = 4;
constexpr std::array<Cell, 4> kDirections = {{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};  // by Control

constexpr uint8_t control_of(Cell heading) {
  return static_cast<uint8_t>(std::ranges::find(kDirections, heading) - kDirections.begin());
}

using Cells = CellSet<kLargest, kLargest>;

struct Portal {
  std::array<Cell, 2> ends{};
  int32_t number = 0;
};

struct Field {
  int32_t width = 0;
  int32_t height = 0;
  bool wraps = false;
  Cells closed;  // walls and portals: nothing ever lies on either
  FixedVector<Portal, kMostPortals> portals;

  int32_t area() const { return width * height; }
  int32_t index_of(Cell cell) const { return cell.y * width + cell.x; }
  Cell cell_at(int32_t index) const { return {index % width, index / width}; }
  bool is_open(Cell cell) const { return inside(cell, width, height) && !closed.has(cell); }
  bool is_wall(Cell cell) const { return closed.has(cell) && !is_portal(cell); }
  bool is_portal(Cell cell) const { return other_end(cell) != cell; }

  // Where one step leads, open or not. A step into a portal ends just beyond its other end, so
  // the opposite step always leads back.
  Cell next(Cell from, Cell heading) const;
  // The heading of the step between two cells, or zero if there is none.
  Cell heading_between(Cell from, Cell to) const;
  // A cell just off the field brought in at the other side, if the edges are open.
  Cell wrapped(Cell cell) const;
  // How many columns and rows lie between two cells, across an open edge if that is shorter.
  Cell apart(Cell from, Cell to) const;
  // The cell itself unless it is a portal.
  Cell other_end(Cell cell) const;
};

}  // namespace cellcade::snake
