// Where stones and toadstools appear, and when they go again.
#pragma once

#include "game/events.h"
#include "games/snake/state.h"

namespace cellcade::snake {

// Puts out the first toadstools, or the stone and the toadstool that a meal brings. The oldest go
// as the snake needs the room, so a field can always be filled.
void tend_obstacles(State& state, Tick now, Events& events);

}  // namespace cellcade::snake
