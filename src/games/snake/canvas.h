// What the level editor paints for this game.
#pragma once

#include "game/canvas.h"

namespace cellcade::snake {

extern const Canvas kMazeCanvas;

}  // namespace cellcade::snake
