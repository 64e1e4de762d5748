// A leap moves the head without a step. It is either a jump from one food of a pair to the other,
// or a swap with the tail. Neither is made if it would put the head in a trap.
#pragma once

#include "game/events.h"
#include "games/snake/state.h"

namespace cellcade::snake {

bool can_jump(const Field& field, const Body& body, Cell heading, Cell exit);
// The way that the tail would face as a head. There is none if it would be trapped.
std::optional<Cell> heading_after_swap(const Field& field, const Body& body);

// The head comes out at State::exit and eats the food there.
void jump(State& state, Tick now, Events& events);
void swap_ends(State& state, Tick now, Events& events);
// A snake whose head has nowhere to go gives up its last cell and swaps its ends. It is shorter
// each time, so it always gets out in the end.
void back_out_if_boxed_in(State& state, Tick now, Events& events);

}  // namespace cellcade::snake
