// Puts a wall into the court.
#pragma once

#include "game/picture.h"
#include "games/bricks/state.h"

namespace cellcade::bricks {

void build_wall(Court& court, const Picture& picture);
// These two build the wall of the court's level, and have the view introduce it.
void load_ascent_wall(State& state);
void load_campaign_level(State& state);

}  // namespace cellcade::bricks
