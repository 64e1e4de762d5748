// The flow of the modern modes: handling, gravity and the lock delay. Every timer is the tick at
// which something happens, so an idle tick compares one deadline for each player.
#pragma once

#include "game/events.h"
#include "game/input.h"
#include "games/blocks/state.h"

namespace cellcade::blocks::modern {

void start(State& state);
void input(State& state, Input input, Events& events);
void tick(State& state, Tick now, Events& events);

}  // namespace cellcade::blocks::modern
