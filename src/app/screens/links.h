// What comes in by the page's address, or as a file or pasted text.
#pragma once

#include "app/screens/context.h"

namespace cellcade {

// Opens what the address asks for when the page loads. A bad value gets a notice and the default.
void open_address(Context& app, const msg::Boot& boot);
// Back or Forward has led to another address.
void open_address(Context& app, const msg::Visit& visit);
// Takes the address's fragment, with its #. Returns whether that holds a replay, a level, a claim,
// a position, a run's id or a room, or even a part of one.
bool open_fragment(Context& app, std::string_view fragment);
// Opens a replay, a level, a claim, a position, a scenario, a short link or a room's link.
void open_text(Context& app, std::string_view text);

// Why something of this game may not be opened here, if the site does not offer it or the page
// keeps to another.
MaybeError check_welcome(const Context& app, const Entry* game);

// What the address, the title and the history should show now.
msg::Place place_of(const Context& app);
// Asks the page to show what is on screen in a tab of its own.
void open_in_new_tab(Context& app);

}  // namespace cellcade
