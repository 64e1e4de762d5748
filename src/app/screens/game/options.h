// The widgets that choose a mode's options, for the game's page and for a run that has not begun.
#pragma once

#include "app/screens/context.h"
#include "app/screens/game/previews.h"

namespace cellcade {

// Whether the player has anything to choose for this plan.
bool has_options(const Plan& plan);
// Changes the plan as the player chooses, and stores each choice for next time.
void draw_options(Ui& ui, Context& app, Plan& plan, Previews& previews);

}  // namespace cellcade
