// Where a player agrees to take part in the leaderboards, changes their name, or leaves again.
#pragma once

#include "app/screens/context.h"

namespace cellcade {

void open_membership_screen(Context& app);
// Names the group whose leaderboards the page shows. It draws nothing for the public ones.
void draw_group(Ui& ui, const Context& app);

}  // namespace cellcade
