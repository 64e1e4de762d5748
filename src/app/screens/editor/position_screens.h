// Positions in a format of other programs, such as fumen: a dialog to paste one into, and a screen
// that turns its pages.
#pragma once

#include "app/screens/context.h"

namespace cellcade {

// The game whose position format the text is in, or null.
const Entry* game_of_position(Catalog catalog, std::string_view text);

// Shows the text's pages. A lone page with no comment is ready to play at once. An error has the
// subject "position".
MaybeError open_position(Context& app, const Entry& game, std::string_view text);

// A button that asks for such a text, if the game has a format.
void offer_position_format(Ui& ui, Context& app, const Entry& game);

}  // namespace cellcade
