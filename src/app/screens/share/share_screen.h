// Sharing takes one tap. The link goes at once to the device's share sheet or to the clipboard, and
// a dialog then says so and offers the other ways.
#pragma once

#include "app/host/share_item.h"
#include "app/screens/context.h"
#include "app/screens/share/share_words.h"

namespace cellcade {

// Call these from a button, because browsers allow sharing only within the player's gesture.
// A position that is copied from the dialog is that of `moment`, or without one, the run's last.
void share(Context& app, const Replay& replay, const World* moment = nullptr);
// A result goes as a challenge: words, and a link that opens as a race against it.
void share(Context& app, const Replay& replay, const Showing& showing);
// The same for one of the player's records. A member's run goes to the server, for a short link.
void share_stored(Context& app, const Replay& replay, const Record& record);
void share(Context& app, const CustomLevel& level);

}  // namespace cellcade
