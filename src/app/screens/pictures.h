// Draws the moving part of a game's scene, in its place beside the overlay or as a small picture.
// scenery.h draws what lies behind that.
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

  // Where the pane's playing area is on screen.
  Box playing_area(const Pane& pane) const {
    const Box area = pane.playing_area();
    return {cells.x + area.x * unit, cells.y + area.y * unit, area.w * unit, area.h * unit};
  }
};

// The pane, as large as fits, in the middle of `room`. `scale` is device pixels in a logical one.
PaneSlot fit_pane(const Pane& pane, Box room, float scale);

// As fit_pane, for a small picture. Of a field that is much taller than the room, only the lower
// part is in the room, which is the part to watch.
PaneSlot fit_picture(Pane pane, Box room, float scale);

// The pane's shapes, with no ground. Nothing is drawn outside `limit`.
void draw_shapes(Ui& ui, const Scene& scene, int32_t index, const PaneSlot& slot, Box limit);
// The pane's words, at this share of their opacity.
void draw_words(Ui& ui, const Scene& scene, int32_t index, const PaneSlot& slot, float alpha = 1);
// The scene's field with its words, on a flat ground.
void draw_flat(Ui& ui, const Scene& scene, const PaneSlot& slot);
// The scene's field without its words, on a flat ground that fills the box. This needs no still, so
// a screen can have any number of them.
void draw_thumbnail(Ui& ui, const Scene& scene, Box box);
// The same, of the pane's close-up if it has one.
void draw_close_up(Ui& ui, const Scene& scene, Box box);

}  // namespace cellcade
