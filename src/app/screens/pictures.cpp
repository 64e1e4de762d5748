#include "app/screens/pictures.h"

#include <cmath>

namespace cellcade {
namespace {

bool is_period(const Pane& pane) { return pane.ground > Ink::Slate; }

Point origin_of(const Pane& pane, const PaneSlot& slot) {
  return {slot.cells.x + pane.origin.x * slot.unit, slot.cells.y + pane.origin.y * slot.unit};
}

void draw_shapes(Ui& ui, const Scene& scene, int32_t index, const Pane& pane,
                 const PaneSlot& slot) {
  const float scale = ui.viewport().scale;
  const Point origin = origin_of(pane, slot);
  // A classic mode's border may stand just outside the cells.
  const Box clip = slot.cells.inset(pane.ground == Ink::Field ? 0 : -kPaneMargin);
  const Placement placement{{std::rint(origin.x * scale), std::rint(origin.y * scale)},
                            slot.unit * scale,
                            {clip.x * scale, clip.y * scale, clip.w * scale, clip.h * scale},
                            ui.palette().over(pane.ground)};
  for (const Shape& shape : scene.shapes()) {
    if (shape.pane == index) ui.shapes().add(shape, placement);
  }
}

// The words keep within the pane's frame, and shrink if they are wider than it.
void draw_words(Ui& ui, const Words& words, Point centre, const PaneSlot& slot) {
  const Box room = slot.frame.inset(4);
  TextStyle style{words.size * slot.unit, words.ink, true, words.alpha};
  style.size = ui.size_to_fit(words.text, style, room.w);
  const float width = std::ceil(ui.width_of(words.text, style));
  const float x = std::max(room.x, std::min(centre.x - width / 2, room.right() - width));
  const Box box{x, centre.y - style.size * 0.6F, width, style.size * 1.2F};
  if (words.on_plate) {
    const float plate_width = std::min(slot.frame.w, width + style.size * 1.4F);
    ui.draw_panel(centred(box, plate_width, style.size * 1.9F), 10, Ink::Panel, Ink::None,
                  0.9F * words.alpha);
  }
  ui.draw_text(box, words.text, style);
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

void draw_pane(Ui& ui, const Scene& scene, int32_t index, const PaneSlot& slot) {
  const Pane& pane = scene.panes()[index];
  draw_shapes(ui, scene, index, pane, slot);
  const Point origin = origin_of(pane, slot);
  for (const Words& words : scene.words()) {
    if (words.pane != index) continue;
    draw_words(ui, words,
               {origin.x + words.centre.x * slot.unit, origin.y + words.centre.y * slot.unit},
               slot);
  }
}

void draw_panes(Ui& ui, const Scene& scene, std::span<const PaneSlot> slots, bool hidden) {
  for (int32_t i = 0; i < size_of(slots); ++i) {
    const Pane& pane = scene.panes()[i];
    const PaneSlot& slot = slots[i];
    if (slot.unit == 0) continue;
    const bool plain = slot.labelled || is_period(pane) || pane.ground == Ink::None;
    ui.draw_ground(slot.frame, is_period(pane) && !slot.labelled ? 3 : 10, pane.ground,
                   plain ? Ink::None : Ink::Line);
    if (slot.labelled) {
      // A classic pane is black in every theme, so its label needs a colour of its period.
      Box frame = slot.frame;
      ui.draw_text(cut_top(frame, kPaneLabel + 2), pane.label,
                   kCaption.in(is_period(pane) ? Ink::Silver : Ink::Dim), Align::Centre);
    }
    if (!hidden) draw_pane(ui, scene, i, slot);
  }
}

void draw_thumbnail(Ui& ui, const Scene& scene, Box box) {
  Pane pane = scene.panes()[0];
  ui.draw_ground(box, 8, is_period(pane) ? pane.ground : Ink::Field);
  // Of a tall field, the lower part is the one to watch.
  const float cut = pane.height > 1.5F * pane.width ? pane.height - pane.width : 0;
  pane.height -= cut;
  pane.origin.y -= cut;
  pane.whole_units = pane.whole_units && pane.width <= 12 && box.h >= 80;
  pane.ground = is_period(pane) ? pane.ground : Ink::Field;
  draw_shapes(ui, scene, 0, pane,
              fit_pane(pane, box.inset(is_period(pane) ? 0 : -2), ui.viewport().scale));
}

}  // namespace cellcade
