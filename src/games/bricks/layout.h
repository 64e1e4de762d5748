// Puts a wall into the court.
#pragma once

#include "game/picture.h"
#include "games/bricks/state.h"

namespace cellcade::bricks {

void build_wall(Court& court, const Picture& picture);
// Builds the wall of the court's level, in a campaign or an ascent.
void load_level(State& state);

}  // namespace cellcade::bricks
