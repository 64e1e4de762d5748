// What follows when a modern piece locks: rows, points, garbage, and the goal.
#pragma once

#include "game/events.h"
#include "games/blocks/state.h"

namespace cellcade::blocks {

// Locks the seat's piece where it is. The caller brings the next.
void lock_piece(State& state, uint8_t seat, Tick now, Events& events);

// The seat's well is full: it loses, or under the rule that forbids an end, starts afresh.
void top_out(State& state, uint8_t seat, Tick now, Events& events);

// Ends the game if a well has topped out. If both have, it is a draw. A match of several
// rounds is left to judge_round.
void judge_full_wells(State& state);

// The queue has ended. That loses a run with a goal, and finishes any other.
void run_out_of_pieces(State& state);

// Raises rows to dig until as many are in the well as the rules show. False if the well overflowed.
bool raise_rows_to_dig(const State& state, Player& player);

}  // namespace cellcade::blocks
