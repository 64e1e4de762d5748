// What comes in by the page's address, or as a file or pasted text.
#pragma once

#include "app/arcade.h"

namespace cellcade {

// `parameters` is an object of texts. A bad value gets a notice and the default. `note` is what
// the history entry says of the run; see run_note.h.
void apply_url(Arcade& arcade, const Json& parameters, std::string_view fragment, const Json& note);
// Back or Forward has led to this address.
void go_to(Arcade& arcade, const Json& parameters, const Json& note);
// The address's fragment, with its #. False if it holds no replay or level, whole or in part.
bool open_fragment(Arcade& arcade, std::string_view fragment);
// A replay, a level or a scenario.
void open_text(Arcade& arcade, std::string_view text);

}  // namespace cellcade
