// What the level editor paints for this game.
#pragma once

#include "game/canvas.h"

namespace cellcade::bricks {

extern const Canvas kWallCanvas;

}  // namespace cellcade::bricks
