// The offer of perks between the walls of an ascent, and the pick.
#pragma once

#include "games/bricks/ascent.h"

namespace cellcade::bricks {

// Draws different perks that can still rise in rank. Those that suit the build are likelier.
void offer_perks(Ascent& ascent, int32_t count);
// The rank that the perk would have with so many more.
int32_t raised_rank(const Ascent& ascent, Perk perk, int32_t ranks);
void take_perk(Ascent& ascent, Perk perk, int32_t ranks = 1);

}  // namespace cellcade::bricks
