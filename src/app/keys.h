// What a key does on each screen. Keys are known by KeyboardEvent.code, their place on the
// keyboard, so W A S D stay together on any layout.
#pragma once

#include <string_view>

#include "app/arcade.h"

namespace cellcade {

// Both return whether the key was used, in which case the browser must not act on it.
bool key_down(Arcade& arcade, std::string_view code);
bool key_up(Arcade& arcade, std::string_view code);

// A key or finger presses a binding; before the first press, that also starts the run.
void press(Arcade& arcade, std::string_view source, const Binding& binding);

}  // namespace cellcade
