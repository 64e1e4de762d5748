// The CGA game's computer. It is part of the rules, not a seat: replays run it again.
#pragma once

#include "games/tag/state.h"

namespace cellcade::tag {

// Makes its move for this step. Returns whether it moved.
bool move_computer(State& state, Tick now);

}  // namespace cellcade::tag
