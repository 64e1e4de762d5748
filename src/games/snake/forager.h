// Finds food among walls and portals: by the shortest way, if the snake could still follow its
// own tail after eating, and otherwise it bides its time.
#pragma once

#include <optional>

#include "games/snake/state.h"
#include "games/snake/survey.h"

namespace cellcade::snake {

// The heading for the next step. With no target it only keeps safe. A `bold` snake goes for the
// target even with no way out in sight.
Cell forage(const State& state, std::optional<Cell> target, bool bold, Survey& survey, Rng& rng);

}  // namespace cellcade::snake
