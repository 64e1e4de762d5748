// The ways to play with somebody: a room if the site has a server, one screen for two, and a
// challenge by link.
#pragma once

#include "app/screens/context.h"

namespace cellcade {

void open_friend_screen(Context& app);
// Asks for a room's code.
void open_join_screen(Context& app);

}  // namespace cellcade
