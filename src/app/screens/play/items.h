// A game's items as widgets: one to press, and the inventory in three sizes.
#pragma once

#include "app/ui/ui.h"
#include "game/choices.h"

namespace cellcade {

// A tile with the item's emblem, title and description. Returns whether it was pressed.
bool draw_item_tile(Ui& ui, const Item& item, bool first);

// None of these draws anything for an empty inventory.

// Every item with its description, for a dialog.
void draw_inventory(Ui& ui, const Inventory& inventory);
// A row of emblems, for a dialog that has little room.
void draw_emblems(Ui& ui, const Inventory& inventory);
// A panel of titles beside the field. It takes the top of the room, if it fits there.
void draw_inventory_panel(Ui& ui, const Inventory& inventory, Box& room);

}  // namespace cellcade
