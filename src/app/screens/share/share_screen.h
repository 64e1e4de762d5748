// Sharing takes one tap. The link goes at once to the device's share sheet or to the clipboard, and
// a dialog then says so and offers the other ways.
#pragma once

#include "app/host/share_item.h"
#include "app/screens/context.h"

namespace cellcade {

// Call these from a button, because browsers allow sharing only within the player's gesture.
void share(Context& app, const Replay& replay);
void share(Context& app, const CustomLevel& level);

}  // namespace cellcade
