// The page's address: what its parameters open, and what it should say of the screen.
#pragma once

#include "app/screens/context.h"

namespace cellcade {

// Opens what the address asks for when the page loads. A bad value gets a notice and the default.
void open_address(Context& app, const msg::Boot& boot);
// Back or Forward has led to another address.
void open_address(Context& app, const msg::Visit& visit);

// What the address, the title and the history should show now.
msg::Place place_of(const Context& app);
// Asks the page to show what is on screen in a tab of its own.
void open_in_new_tab(Context& app);

}  // namespace cellcade
