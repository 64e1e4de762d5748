// The words of a turn-based game's hint. Like the start prompt, they never lie over the field.
#pragma once

#include "app/ui/ui.h"

namespace cellcade {

// The height of the note at this width. It is the same for most hints, so that the field does not
// change its size from one to the next.
float hint_note_height(const Ui& ui, const Message& words, float width);
void draw_hint_note(Ui& ui, Box box, const Message& words);

}  // namespace cellcade
