// The stones that a game of Five begins with.
#pragma once

#include "games/five/state.h"

namespace cellcade::five {

// Lays the setup's own board, its puzzle or what the seed deals, and says who moves.
MaybeError lay_out(const Setup& setup, State& state);

}  // namespace cellcade::five
