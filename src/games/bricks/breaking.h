// What happens to a brick that is hit: damage, blasts, the streak and the score.
#pragma once

#include "game/events.h"
#include "games/bricks/state.h"

namespace cellcade::bricks {

void add_points(State& state, int32_t points);

// One blow. Returns whether it did any harm.
bool hit_brick(State& state, Cell cell, Tick now, Events& events);
// Removes a breakable brick, however tough. Returns whether there was one.
bool break_brick(State& state, Cell cell, Tick now, Events& events);
// Breaks whatever is in the cell and around it, as an explosive would.
void explode(State& state, Cell cell, Tick now, Events& events);
// Breaks a brick with lightning from this point.
void send_bolt(State& state, Cell from, Cell target, Tick now, Events& events);
// The next link of every chain of explosives.
void set_off_lit_bricks(State& state, Tick now, Events& events);
// After too long without a hit, a bolt from this point breaks the lowest brick.
void strike_if_stalled(State& state, Cell from, Tick now, Events& events);

}  // namespace cellcade::bricks
