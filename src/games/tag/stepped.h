// The CGA game: steering, steps, tags and points.
#pragma once

#include "game/events.h"
#include "game/input.h"
#include "games/tag/state.h"

namespace cellcade::tag::stepped {

void start(State& state);
void input(State& state, Input input);
void tick(State& state, Tick now, Events& events);

}  // namespace cellcade::tag::stepped
