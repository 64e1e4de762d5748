#include "app/screens/editor/level_picture.h"

#include <algorithm>

namespace cellcade {

Box box_of(const EditorSpec& spec, Cell cell) {
  return {point_of(cell).x * spec.cell_width, point_of(cell).y, spec.cell_width, 1};
}

void draw_cells(Scene& scene, const EditorSpec& spec, const Picture& picture, float unit) {
  for (Cell cell; cell.y < picture.height(); ++cell.y) {
    for (cell.x = 0; cell.x < picture.width(); ++cell.x) {
      if (const char mark = picture.at(cell); mark != '.') {
        spec.draw(scene, mark, cell.y, box_of(spec, cell));
      } else if (unit >= 8) {
        // A grid of any smaller cells would be noise.
        scene.add({.fill = Ink::Text,
                   .box = box_of(spec, cell).inset(std::max(0.06F, 0.6F / unit)),
                   .size = 0.12F,
                   .alpha = 0.1F,
                   .layer = Layer::Under});
      }
    }
  }
}

void draw_cell_frame(Scene& scene, Box cell) {
  scene.add({.box = cell, .size = 0.15F, .outline = Ink::OnAccent, .outline_width = 0.16F});
  scene.add({.box = cell, .size = 0.15F, .outline = Ink::Text, .outline_width = 0.09F});
}

}  // namespace cellcade
