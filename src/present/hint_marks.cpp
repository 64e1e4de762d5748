#include "present/hint_marks.h"

namespace cellcade {
namespace {

// A bright line between two dark ones shows on any ground.
void outline(Scene& scene, Box box, float radius, Ink ink) {
  const float line = box.w * 0.1F;
  scene.add({Form::Sprite, {}, box.inset(-0.4F * line), radius, 1, Ink::OnAccent, 1.8F * line});
  scene.add({Form::Sprite, {}, box, radius, 1, ink, line});
}

}  // namespace

void draw_hint_marks(Scene& scene, const Hint& hint, Cell grid) {
  const Pane& pane = scene.resume(0);
  // A pane that may turn is all playing area.
  const Box area = pane.turned ? Box{0, 0, pane.height, pane.width}
                               : pane.playing_area().moved(pane.origin * -1);
  const float side = area.w / static_cast<float>(grid.x);
  const auto place = [&](Cell cell) { return box_of(cell).scaled(side).moved(area.at(0, 0)); };
  for (const Cell cell : hint.clues) outline(scene, place(cell), side, Ink::Purple);
  for (const Cell cell : hint.targets) {
    scene.sprite(place(cell).inset(0.1F * side), 0.2F * side, Ink::OnAccent, {}, 0.3F);
    outline(scene, place(cell).inset(0.05F * side), 0.2F * side, Ink::Yellow);
  }
}

}  // namespace cellcade
