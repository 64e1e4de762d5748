// What a turn-based game advises, and why. The page shows the words beside the field, reads them
// out, and outlines the cells.
#pragma once

#include <vector>

#include "core/message.h"
#include "core/units.h"

namespace cellcade {

// All cells are those of Status::grid.
struct Hint {
  // It is empty if there is nothing to advise. It names no row or column, because the field may be
  // turned on screen.
  Message words{};
  std::vector<Cell> targets{};  // Where to act.
  std::vector<Cell> clues{};    // What the advice follows from.
};

}  // namespace cellcade
