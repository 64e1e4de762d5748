// Lays the walls of Flap: those of a course from its picture, and those of a flight from the seed.
#pragma once

#include "games/flap/state.h"

namespace cellcade::flap {

// Lays the whole of the setup's own course or of its built-in one, if it has either.
MaybeError lay_course(const Setup& setup, State& state);
// Lays a flight's columns until there are more than the field can show.
void lay_flight(State& state);

}  // namespace cellcade::flap
