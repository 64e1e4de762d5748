// Fills a field without walls. The bot keeps the body in the order of a fixed circuit through
// every cell (a Hamiltonian cycle), so the next cell of it is always free or the tail, and cuts
// across wherever that keeps the order.
#pragma once

#include <optional>

#include "games/snake/state.h"

namespace cellcade::snake {

// The heading for the next step; nothing if the field has no circuit or the snake cannot join it
// yet. Without `shortcuts` it is the plain cycle that the benchmark compares with.
std::optional<Cell> follow_circuit(const State& state, bool shortcuts);

}  // namespace cellcade::snake
