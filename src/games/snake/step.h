// One step of every snake: turning, crashing, moving and eating.
#pragma once

#include "game/events.h"
#include "games/snake/state.h"

namespace cellcade::snake {

enum class StepResult : uint8_t { Moved, Ate, Stood, Crashed };

// The snakes move together, and if one crashes none moves. Eaten food is not yet replaced.
// A peaceful snake, or one that has only just jumped or swapped, stands in place of a crash.
StepResult step(State& state, Tick now, Events& events);
// The time to the next step, by the longest snake.
Tick step_ms_of(const State& state);

}  // namespace cellcade::snake
