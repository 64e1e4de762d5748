// What the modern look writes inside a well: a task, the drill's lesson, or how a match stands.
#pragma once

#include "game/scene.h"
#include "games/blocks/state.h"

namespace cellcade::blocks {

// The seat's well must be the scene's present pane.
void draw_captions(Scene& scene, const State& state, uint8_t seat, View view);

}  // namespace cellcade::blocks
