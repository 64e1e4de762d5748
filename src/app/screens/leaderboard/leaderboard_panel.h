// A leaderboard in small, for a result or a game's page: the player's place between its neighbours,
// or else the top three. Pressing it opens the whole leaderboard.
#pragma once

#include "app/screens/context.h"

namespace cellcade {

// It draws nothing where the plan has no leaderboard. With the `run` that has just ended, it also
// says what has become of that. Its height does not depend on the server's answers, so that no
// button moves from under a finger when one comes.
void draw_leaderboard_panel(Ui& ui, Context& app, const Plan& plan, const Run* run = nullptr);

}  // namespace cellcade
