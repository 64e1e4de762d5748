// What the address cannot say of the run on screen: its chosen seed, that it is the daily
// challenge, the player's own level, and the ghost. The page keeps this note in its history entry,
// so that a reload, Back and Forward all come back to the same thing.
#pragma once

#include "app/arcade.h"

namespace cellcade {

// Writes the note as an object, or null for a run that the address describes whole.
void write_run_note(JsonWriter& json, const Arcade& arcade);
// Opens the plan that the address names, as the note describes it. False if it has no such note.
bool open_noted_run(Arcade& arcade, Plan plan, const Json& note);

}  // namespace cellcade
