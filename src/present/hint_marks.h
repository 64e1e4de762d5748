// Marks the cells of a hint on a field that has been drawn.
#pragma once

#include "game/hint.h"
#include "game/scene.h"

namespace cellcade {

// The targets get a square frame and the clues a ring, so that they differ in more than colour.
void draw_hint_marks(Scene& scene, const Hint& hint, Cell grid);

}  // namespace cellcade
