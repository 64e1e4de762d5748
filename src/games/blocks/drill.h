// The finesse drill. Each piece has a target on the floor of an empty well, and is given again
// until it is dropped there with the fewest keys.
#pragma once

#include "game/events.h"
#include "games/blocks/state.h"

namespace cellcade::blocks {

// Deals a piece, and chooses its target.
void set_target(State& state);

// Judges the piece that has come to rest. It never stays in the well. The caller brings the
// target's piece, which is a new one unless there was a fault.
void judge_drill(State& state, Tick now, Events& events);

// One step of the way to a target, in words.
Phrase name_of(Move move);

}  // namespace cellcade::blocks
