#include "games/snake/field.h"

#include <cstdlib>

namespace cellcade::snake {

Cell Field::next(Cell from, Cell heading) const {
  const Cell beside = wrapped(from + heading);
  const Cell exit = other_end(beside);
  return exit == beside ? beside : wrapped(exit + heading);
}

Cell Field::heading_between(Cell from, Cell to) const {
  if (squared_length(to - from) == 1) return to - from;
  for (const Cell heading : kDirections) {
    if (next(from, heading) == to) return heading;
  }
  return {};
}

Cell Field::wrapped(Cell cell) const {
  if (!wraps || inside(cell, width, height)) return cell;
  return {(cell.x + width) % width, (cell.y + height) % height};
}

Cell Field::apart(Cell from, Cell to) const {
  const Cell span{std::abs(to.x - from.x), std::abs(to.y - from.y)};
  return wraps ? Cell{std::min(span.x, width - span.x), std::min(span.y, height - span.y)} : span;
}

Cell Field::other_end(Cell cell) const {
  for (const Portal& portal : portals) {
    if (cell == portal.ends[0]) return portal.ends[1];
    if (cell == portal.ends[1]) return portal.ends[0];
  }
  return cell;
}

}  // namespace cellcade::snake
