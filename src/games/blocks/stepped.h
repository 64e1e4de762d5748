// The flow of the classic modes: a clock steps the piece down, and the step that cannot move it
// locks it. There is no lock delay and no kick.
#pragma once

#include "game/events.h"
#include "game/input.h"
#include "games/blocks/state.h"

namespace cellcade::blocks::stepped {

// While a piece is still coming in from above, it cannot be moved or turned.
bool sliding_in(const State& state);

void start(State& state);
void input(State& state, Input input, Events& events);
void tick(State& state, Tick now, Events& events);

}  // namespace cellcade::blocks::stepped
