// Every place where a piece can come to rest, tucks and spins included. All the heights of one pose
// in one column are a word, so each move is tried at every height at once.
#pragma once

#include "games/blocks/bot/stack.h"

namespace cellcade::blocks {

using Placements = FixedVector<Placement, 160>;

// `from` is where the piece is now. Without kicks it may start in any pose, as the classic modes
// turn in ways of their own. Each set of cells is listed once, as the best spin that it can be.
void find_placements(const Stack& stack, const Placement& from, bool kicks, Placements& found);

}  // namespace cellcade::blocks
