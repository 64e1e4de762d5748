// The console game: paddle and ball move one cell a step.
#pragma once

#include "game/events.h"
#include "games/bricks/state.h"

namespace cellcade::bricks {

void start_stepped(State& state, const Setup& setup);
void launch_stepped(State& state, Tick now, Events& events);
void tick_stepped(State& state, Tick now, Events& events);

}  // namespace cellcade::bricks
