// What happens to one ball in a millisecond of play, from the paddle to the bricks and back.
#pragma once

#include "game/events.h"
#include "games/bricks/state.h"

namespace cellcade::bricks {

// Puts the ball on the paddle, `grip` from its centre.
void hold(Court& court, Ball& ball, int32_t grip, Tick now);
// A grip that is off centre by a seeded amount, so that no two serves are the same.
int32_t serving_grip(Court& court);
// Moves a ball that is not held, and lets it meet the edges, the bricks and the paddle.
void fly(State& state, Ball& ball, Tick now, Events& events);

}  // namespace cellcade::bricks
