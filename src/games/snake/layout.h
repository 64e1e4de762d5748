// Builds the field and the first bodies from a setup or a built-in level.
#pragma once

#include "core/result.h"
#include "games/snake/state.h"

namespace cellcade::snake {

// Fills in the field, the goal, the snakes and the named food, or says why the setup cannot be
// played.
MaybeError lay_out(const Setup& setup, State& state);
// Lays out the next bout of a run that `lay_out` accepted: `state.level`, or a new round.
void lay_out_again(State& state);

}  // namespace cellcade::snake
