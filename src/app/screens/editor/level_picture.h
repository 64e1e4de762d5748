// Draws a level's picture cell by cell, for the editor and for the pages of a position.
#pragma once

#include "game/editor_spec.h"

namespace cellcade {

// The cell's place in the scene's units.
Box box_of(const EditorSpec& spec, Cell cell);

// `unit` is the size of a cell on screen.
void draw_cells(Scene& scene, const EditorSpec& spec, const Picture& picture, float unit);

// Frames a cell, so that it stands out on any colour.
void draw_cell_frame(Scene& scene, Box cell);

}  // namespace cellcade
