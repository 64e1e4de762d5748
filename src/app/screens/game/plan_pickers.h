// Lists that choose a game, a mode and its options, for where the game's own page would be too
// much.
#pragma once

#include <functional>

#include "app/screens/context.h"

namespace cellcade {

// The mode that friends would play first: one with two seats, if the game has one.
const Mode& mode_for_friends(const Info& info);

// `on_choice` gets the new plan. Lists that are `for_room` leave out the options about the computer
// and the number of players.
void draw_plan_pickers(Ui& ui, Context& app, const Plan& plan, bool for_room,
                       const std::function<void(const Plan&)>& on_choice);

}  // namespace cellcade
