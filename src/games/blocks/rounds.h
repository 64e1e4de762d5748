// A versus match of several rounds. A well that fills loses the round, and after a short break both
// wells start afresh.
#pragma once

#include "game/events.h"
#include "games/blocks/state.h"

namespace cellcade::blocks {

constexpr Tick kRoundBreak = 3 * kSecond;

// If a well has filled, this ends the round, and perhaps the match. Nobody wins a drawn round.
void judge_round(State& state, Tick now, Events& events);

// Ends the break, and empties both wells. The caller brings the first pieces.
void begin_round(State& state, Tick now, Events& events);

}  // namespace cellcade::blocks
