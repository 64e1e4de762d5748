// Draws a game's scene on screen: in its place beside the overlay, or as a small picture of it.
#pragma once

#include "app/ui/ui.h"

namespace cellcade {

// The margin between a pane's cells and its frame, and the room for a side pane's label.
constexpr float kPaneMargin = 4;
constexpr float kPaneLabel = 26;

// Where one pane of a scene goes.
struct PaneSlot {
  Box frame;
  Box cells;
  float unit = 0;  // The size of one of the game's units. It is 0 for a pane that is left out.
  bool labelled = false;
};

// The pane, as large as fits, in the middle of `room`. `scale` is device pixels in a logical one.
PaneSlot fit_pane(const Pane& pane, Box room, float scale);

// The pane's shapes and words, with no frame.
void draw_pane(Ui& ui, const Scene& scene, int32_t index, const PaneSlot& slot);
// The scene's panes in their frames. If they are `hidden`, only the frames.
void draw_panes(Ui& ui, const Scene& scene, std::span<const PaneSlot> slots, bool hidden = false);
// The scene's field without its words, on a ground that fills the box.
void draw_thumbnail(Ui& ui, const Scene& scene, Box box);

}  // namespace cellcade
