// What a key or a gamepad's button does on each screen.
#pragma once

#include <string_view>

#include "app/arcade.h"

namespace cellcade {

struct Key {
  std::string_view code;
  std::string_view label{};  // the character that it types, if any
  int32_t pad = -1;          // which gamepad it is on
  bool for_widget = false;   // the widget that has the focus would use it
};

// Both return whether the key was used, in which case the browser must not act on it.
bool key_down(Arcade& arcade, const Key& key);
bool key_up(Arcade& arcade, const Key& key);

// A finger presses a binding; before the first press, that also starts the run.
void press(Arcade& arcade, std::string_view source, const Binding& binding);
bool let_go(Arcade& arcade, std::string_view source);
// Releases every key and finger. With `pause`, a run that a person is playing is also paused.
void let_go_of_all(Arcade& arcade, bool pause);
// Gives a run that has just begun or gone on the directions that are still held.
void carry_holds(Arcade& arcade);

}  // namespace cellcade
