// Lists of what a plan has to aim for, with what the player holds of it.
#pragma once

#include "app/screens/context.h"
#include "app/screens/progress/badges.h"

namespace cellcade {

// The four medals and their goals. It draws nothing for a plan that has none.
void draw_medal_goals(Ui& ui, const Plan& plan, Medal held);
// The three stars of one level. It draws nothing for a plan that has none.
void draw_star_goals(Ui& ui, const Context& app, const Plan& plan, int32_t level);
// The level that a run is on, which may be later than the one that it began with.
int32_t level_in_play(const Plan& plan, const World& world);

// What to aim for next in this plan: the medal after the one that is `held`, or else a star or an
// award. With a `performance`, the row shows how near that came to the medal. There is none when
// all of them are earned.
std::optional<BadgeRow> next_goal(const Context& app, const Plan& plan, Medal held,
                                  const Performance* performance = nullptr);

}  // namespace cellcade
