// Finds food among walls and portals: by the shortest way, if the snake could still follow its
// own tail after eating, and otherwise it bides its time.
#pragma once

#include "games/snake/state.h"
#include "games/snake/survey.h"

namespace cellcade::snake {

using Targets = FixedVector<Cell, kMostFood>;

// The heading for the next step, toward the nearest target that is safe. With none it only keeps
// safe. A `bold` snake goes for a target even with no way out in sight. It plans on `known_field`,
// and reads the state's own field only for the cells beside the head.
Cell forage(const State& state, const Field& known_field, Targets targets, bool bold,
            Survey& survey, Rng& rng);

}  // namespace cellcade::snake
