// Builds the field and the first body from a setup.
#pragma once

#include "core/result.h"
#include "games/snake/state.h"

namespace cellcade::snake {

// Fills in the size, walls, body, heading and named food, or says why the setup cannot be played.
MaybeError lay_out(const Setup& setup, State& state);

}  // namespace cellcade::snake
