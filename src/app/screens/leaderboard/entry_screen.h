// One entry of a leaderboard, as a run to watch or a ghost to race.
#pragma once

#include "app/screens/context.h"

namespace cellcade {

void open_entry_screen(Context& app, const Plan& plan, const msg::LeaderboardEntry& entry);

}  // namespace cellcade
