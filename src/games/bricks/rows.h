// Endless: seeded rows that push the wall down toward a line.
#pragma once

#include "game/events.h"
#include "games/bricks/state.h"

namespace cellcade::bricks {

void build_first_rows(State& state);
Tick row_interval(const State& state);
// Returns whether the wall was about to cross the line. Its lower half has then been swept away.
bool tick_rows(State& state, Tick now, Events& events);

}  // namespace cellcade::bricks
