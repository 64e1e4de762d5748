// Free play from serve to serve: the paddle, the balls, lives and levels.
#pragma once

#include "game/events.h"
#include "games/bricks/state.h"

namespace cellcade::bricks {

void start_rally(State& state, const Setup& setup);
void aim_paddle(Court& court, int32_t axis);
// Lets go of every ball that the paddle holds.
void launch_balls(State& state, Tick now, Events& events);
// Takes the perk at this place in the offer, if there is one.
void pick_perk(State& state, int32_t place, Tick now, Events& events);
void tick_rally(State& state, Tick now, Events& events);

}  // namespace cellcade::bricks
