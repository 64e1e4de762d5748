// Finesse: a fault is a press of a move or turn beyond the fewest that reach the same placement.
#pragma once

#include "games/blocks/moves.h"

namespace cellcade::blocks {

// `piece` is about to lock, as `spin`, after this many presses. Holding a direction is one press.
int32_t finesse_faults(const Well& well, const Piece& piece, Spin spin, int32_t presses);

// The fewest presses that bring a new piece over this target in an open well. They need no half
// turn, for which not everybody has a key.
Route fewest_keys(const Well& well, const Piece& target);

}  // namespace cellcade::blocks
