// The games of this build, in the order of the home screen. CMake writes the definition from the
// list CELLCADE_GAMES; see cmake/games.cmake.
#pragma once

#include "game/game.h"

namespace cellcade {

Catalog catalog();

}  // namespace cellcade
