// Carries out what a widget or a key asks for.
#pragma once

#include "app/action.h"
#include "app/arcade.h"

namespace cellcade {

// `value` is a slider's, and `text` a text field's.
void perform(Arcade& arcade, Action action, int32_t value = 0, std::string_view text = "");

// Shows the level, ready to be played, and remembers it for the editor.
void play_level(Arcade& arcade, const CustomLevel& level, const Origin& origin);

}  // namespace cellcade
