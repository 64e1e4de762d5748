// A list to choose one item from, for choices that are too many for a row of buttons.
#pragma once

#include <functional>

#include "app/screens/context.h"

namespace cellcade {

struct Picker {
  Message label;
  std::vector<Button> items;
  int32_t chosen = 0;
};

// A button that shows the chosen item, and opens the list. `on_choice` gets the item's place. It
// may refer to the calling screen, which stays under the list for as long as that is open.
void picker_button(Ui& ui, Context& app, Picker picker, std::function<void(int32_t)> on_choice);

}  // namespace cellcade
