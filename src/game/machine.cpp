#include "game/machine.h"

namespace cellcade {

bool Machine::is_off_grid(const Info& info, Input input) const {
  if (input.control >= size_of(info.controls)) return false;
  if (info.controls[input.control].kind != ControlKind::Cell) return false;
  const Cell grid = status({input.at, input.seat}).grid;
  return input.value >= grid.x * grid.y;
}

bool Machine::is_on_grid(Cell cell) const {
  const Cell grid = status({}).grid;
  return inside(cell, grid.x, grid.y);
}

void Machine::hand_over(Events& events) {
  for (const Event& event : fresh_) events.push_back(event);
  fresh_.clear();
}

}  // namespace cellcade
