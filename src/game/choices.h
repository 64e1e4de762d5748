// What a game may offer its player to choose from, and the items that the player then holds. The
// app shows both as widgets. A pick is an ordinary input, of a control of the kind Choice.
#pragma once

#include "core/fixed_vector.h"
#include "game/controls.h"
#include "game/scene.h"

namespace cellcade {

// Something to choose or to hold, such as a perk.
struct Item {
  Phrase title{};
  Phrase description{};  // One line that says what it does.
  Ink ink = Ink::Cyan;
  // The item's emblem is what this paints into a square, with `number` as the chapter.
  Painter emblem = nullptr;
  int32_t number = 0;
  int32_t rank = 1;  // How many of it the player holds, or would hold after choosing it.
};

// A question that the game is waiting to have answered. While it asks none, there are no items.
struct Choices {
  Phrase title{};
  Phrase note{};
  FixedVector<Item, kMostChoices> items{};
};

struct Inventory {
  Phrase title{};
  FixedVector<Item, 12> items{};
};

}  // namespace cellcade
