// The games that Cellcade ships, in the order of the home screen.
#pragma once

#include "game/game.h"

namespace cellcade {

Catalog catalog();

}  // namespace cellcade
