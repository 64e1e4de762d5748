// Where food and bonus fruit appear.
#pragma once

#include "game/events.h"
#include "games/snake/state.h"

namespace cellcade::snake {

// Replaces the food. There is none afterwards only if no cell is free.
void serve_food(State& state, Tick now);
// Puts out a bonus fruit if one is due after the food just eaten.
void offer_bonus(State& state, Tick now, Events& events);
void expire_bonus(State& state, Tick now, Events& events);

}  // namespace cellcade::snake
