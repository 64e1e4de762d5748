// Capsules: which bricks drop them, their fall, and the powers that they give.
#pragma once

#include "game/events.h"
#include "games/bricks/state.h"

namespace cellcade::bricks {

// A broken brick drops the capsule that it shows, or by chance one of those that the level allows.
// Returns whether it did so by chance.
bool drop_capsule(State& state, char brick, Cell at);
// Drops one of those that the level allows, if it allows any.
void drop_any_capsule(Court& court, Cell at);
void grant(Court& court, Power power, Tick now);
// Moves the capsules and the laser's shots.
void tick_capsules(State& state, Tick now, Events& events);

}  // namespace cellcade::bricks
