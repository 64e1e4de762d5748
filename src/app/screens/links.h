// What comes in as a link, a file or pasted text.
#pragma once

#include "app/play/local_session.h"
#include "app/screens/context.h"

namespace cellcade {

// Takes the address's fragment, with its #. Returns whether that holds a replay, a level, a claim,
// a position, a run's id or a room, or even a part of one.
bool open_fragment(Context& app, std::string_view fragment);
// Opens a replay, a level, a claim, a position, a scenario, a short link or a room's link.
void open_text(Context& app, std::string_view text);

// The unfinished run that is stored for the session's field, or null.
const Record* saved_run_of(const Context& app, const LocalSession& session);
// The level as it is stored, if the player has one just like it.
StoredLevel as_stored(const Context& app, const CustomLevel& level);

// Why something of this game may not be opened here, if the site does not offer it or the page
// keeps to another.
MaybeError check_welcome(const Context& app, const Entry* game);

}  // namespace cellcade
