#include "app/screens/pictures.h"

#include <cmath>

namespace cellcade {
namespace {

Point origin_of(const Pane& pane, const PaneSlot& slot) {
  return slot.cells.at(0, 0) + pane.origin * slot.unit;
}

// The words keep within the pane's frame, and shrink if they are wider than it.
void draw_one(Ui& ui, const Words& words, Point centre, const PaneSlot& slot, float alpha) {
  const Box room = slot.frame.inset(4);
  // Words are never smaller than a caption. In a tiny field that would bury it, so they are left
  // out.
  if (words.size * slot.unit < 4.5F && words.plate == Ink::None) return;
  TextStyle style{std::max(kCaption.size, words.size * slot.unit), words.ink, true,
                  words.alpha * alpha};
  style.size = ui.size_to_fit(words.text, style, room.w);
  const float padding = words.plate != Ink::None ? style.size : 0;
  const float width = std::min(slot.frame.w, std::ceil(ui.width_of(words.text, style)) + padding);
  const float x = std::max(room.x, std::min(centre.x - width / 2, room.right() - width));
  const float height = std::rint(style.size * 1.55F);
  ui.draw_lettering({x, centre.y - height / 2, width, height}, words.text, style, words.plate,
                    words.zoom);
}

void draw_ground(Ui& ui, const Pane& pane, Box box, float radius) {
  const float scale = ui.viewport().scale;
  const Paint ground = pane.ground.ink == Ink::None ? Ink::Field : pane.ground;
  ui.shapes().add({Form::Rect, ground, box, radius},
                  {{}, scale, box_of({}, ui.viewport().pixels), ui.palette().over(ground.ink)});
}

}  // namespace

PaneSlot fit_pane(const Pane& pane, Box room, float scale) {
  const Box inner = room.inset(kPaneMargin);
  float unit = std::max(0.01F, std::min(inner.w / pane.width, inner.h / pane.height) * scale);
  // The small addition keeps an exact fit from losing a pixel to rounding.
  if (pane.whole_units && unit >= 1) unit = std::floor(unit + 0.001F);
  const Box exact = centred(inner, pane.width * unit / scale, pane.height * unit / scale);
  const Box cells{std::rint(exact.x * scale) / scale, std::rint(exact.y * scale) / scale, exact.w,
                  exact.h};
  return {cells.inset(-kPaneMargin), cells, unit / scale};
}

PaneSlot fit_picture(Pane pane, Box room, float scale) {
  if (pane.height > 1.5F * pane.width) {
    const float width = std::min(0.8F * room.w, 0.9F * room.h);
    const float height = std::max(room.h, width * pane.height / pane.width);
    room = {room.x, room.bottom() - height, room.w, height};
  }
  pane.whole_units = pane.whole_units && std::min(room.w / pane.width, room.h / pane.height) >= 12;
  return fit_pane(pane, room, scale);
}

void draw_shapes(Ui& ui, const Scene& scene, int32_t index, const PaneSlot& slot, Box limit) {
  const Pane& pane = scene.panes()[index];
  const float scale = ui.viewport().scale;
  const Point origin = origin_of(pane, slot) * scale;
  // A classic mode's border may stand just outside the cells.
  const Box cells = slot.cells.inset(pane.is_classic() ? -kPaneMargin : 0);
  ui.shapes().add(scene, index,
                  {{std::rint(origin.x), std::rint(origin.y)},
                   slot.unit * scale,
                   overlap(cells, limit).scaled(scale),
                   ui.palette().over(pane.ground.ink)},
                  limit.scaled(scale));
}

void draw_words(Ui& ui, const Scene& scene, int32_t index, const PaneSlot& slot, float alpha) {
  const Point origin = origin_of(scene.panes()[index], slot);
  for (const Words& words : scene.words()) {
    if (words.pane == index) draw_one(ui, words, origin + words.centre * slot.unit, slot, alpha);
  }
}

void draw_flat(Ui& ui, const Scene& scene, const PaneSlot& slot) {
  draw_ground(ui, scene.panes()[0], slot.frame, 8);
  draw_shapes(ui, scene, 0, slot, slot.frame);
  draw_words(ui, scene, 0, slot);
}

void draw_thumbnail(Ui& ui, const Scene& scene, Box box) {
  const Pane& pane = scene.panes()[0];
  draw_ground(ui, pane, box, 8);
  draw_shapes(ui, scene, 0, fit_picture(pane, box.inset(-2), ui.viewport().scale), box);
}

void draw_close_up(Ui& ui, const Scene& scene, Box box) {
  const Pane& pane = scene.panes()[0];
  const Box part = pane.close_up;
  if (part.w == 0) return draw_thumbnail(ui, scene, box);
  draw_ground(ui, pane, box, 8);
  const float unit = std::min(box.w / part.w, box.h / part.h);
  const Point corner = box.centre() - part.centre() * unit;
  const Box cells{corner.x, corner.y, pane.width * unit, pane.height * unit};
  draw_shapes(ui, scene, 0, {box, cells, unit}, box);
}

}  // namespace cellcade
