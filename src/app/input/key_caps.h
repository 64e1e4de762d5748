// What is printed on a key or a gamepad's button.
#pragma once

#include "app/data/settings.h"

namespace cellcade {

struct KeyCap {
  Message label;
  Cell arrow{};          // An arrow key is drawn as its arrow.
  bool foreign = false;  // The label is outside ASCII, so only the browser may have its letters.
};

KeyCap cap_of(std::string_view code, const Settings& settings);
// Notes, for this visit, that the player's keyboard has this character at that place.
void learn_cap(std::string_view code, std::string_view label, Settings& settings);
// Stores what has been learnt of the key, so that it is labelled rightly on later visits too.
void keep_cap(std::string_view code, Settings& settings);

}  // namespace cellcade
