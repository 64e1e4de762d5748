// What the level editor paints for this game.
#pragma once

#include "game/canvas.h"

namespace cellcade::tag {

extern const Canvas kArenaCanvas;
extern const Canvas kCgaCanvas;

}  // namespace cellcade::tag
