#include "app/screens/play/stage.h"

#include "app/screens/picture_key.h"
#include "app/screens/scenery.h"

namespace cellcade {
namespace {

// Turning the field must make it this much larger to be worth it.
constexpr float kLeastGain = 1.12F;
// A tall field is laid on its side only on a screen as low as a phone's.
constexpr float kLowScreen = 500;
constexpr float kChapterFadeMs = 900;
// The words of an aside go over the field, unless it has a column of this width.
constexpr float kNarrowestAside = 100;

// The upper part of the field, which is mostly empty.
PaneSlot aside_over(const Pane& aside, const PaneSlot& field) {
  const float unit = std::min(1.3F * field.unit, field.cells.w / aside.width);
  const Box cells = box_around(field.cells.at(0.5F, 0.4F), aside.width * unit, aside.height * unit);
  return {field.frame, cells, unit};
}

// The ghost is paler than the player's own field, so that the eye never mistakes the two.
void veil_ghost(Ui& ui, const PaneSlot& slot, const PaneSlot& field) {
  ui.draw_panel(slot.cells.inset(-2), 8, Ink::Panel, Ink::None, slot.labelled ? 0.2F : 0.5F);
  if (slot.labelled) return;
  const TextStyle style{kCaption.size, Ink::Purple, true};
  Box label{slot.cells.x + 4, slot.cells.y + 4, ui.width_of(tr("Ghost"), style) + 12, 20};
  // A ghost above the field is small, and has room beside it for the label.
  const float beside = slot.frame.x - label.w - 4;
  if (slot.cells.bottom() <= field.cells.y && beside >= field.frame.x) label.x = beside;
  ui.draw_lettering(label, tr("Ghost"), style, Ink::Panel, 1);
}

// Bars along two edges of the window show which part of a zoomed field is in it.
void draw_scroll_marks(Ui& ui, Box window, Box whole) {
  const Point from = window.at((window.x - whole.x) / whole.w, (window.y - whole.y) / whole.h);
  ui.draw_panel({from.x, window.bottom(), window.w * window.w / whole.w, kPaneMargin}, 2,
                Ink::Text);
  ui.draw_panel({window.right(), from.y, kPaneMargin, window.h * window.h / whole.h}, 2, Ink::Text);
}

}  // namespace

void Stage::compose(const Ui& ui, Session& session, PlayParts parts, bool reduced_motion,
                    int32_t skin, std::optional<Cell> aim) {
  shows_ghost_ = ghost_left_out_ = false;
  staging_.skin = skin;
  staging_.aim = aim;
  staging_.calm = reduced_motion;
  staging_.lean = ui.palette().scenery == Scenery::Lean;
  session.draw(scene_, staging_);
  const bool turn = is_better_turned(ui.viewport(), parts);
  if (std::exchange(staging_.turned, turn) != turn) session.draw(scene_, staging_);
  session.shown_field = scene_.panes()[0];
}

// Only the screen's size decides, so that a notice or a ghost never turns the field.
bool Stage::is_better_turned(const Viewport& viewport, PlayParts parts) {
  Pane field = scene_.panes()[0];
  if (!field.may_turn) return false;
  if (field.turned) std::swap(field.width, field.height);
  if (field.height > field.width && viewport.safe.h >= kLowScreen) return false;
  field.whole_units = false;
  parts.panes = {&field, 1};
  const float straight = lay_out(parts, viewport.safe, viewport.scale).panes[0].unit;
  std::swap(field.width, field.height);
  return lay_out(parts, viewport.safe, viewport.scale).panes[0].unit >= kLeastGain * straight;
}

PlayLayout Stage::lay_out(const PlayParts& parts, Box area, float scale) {
  PictureKey key;
  key.add(area, scale, parts.pad.bindings.data(), parts.pad.extras, parts.pad.left_handed,
          parts.tools, parts.games, parts.prompt, parts.minimal,
          static_cast<int32_t>(parts.button_size));
  for (const Pane& pane : parts.panes) key.add(pane);
  for (const auto& [known, layout] : layouts_) {
    if (known == key.value()) return layout;
  }
  if (layouts_.full()) layouts_.remove(0);
  layouts_.push_back({key.value(), lay_out_play(parts, area, scale)});
  return layouts_.back().second;
}

std::span<const Pane> Stage::panes() const {
  return std::span(scene_.panes()).first(scene_.panes().size() - (ghost_left_out_ ? 1 : 0));
}

PlayLayout Stage::lay_out_with_ghost(PlayParts parts, Box area, float scale, const World* ghost) {
  parts.panes = panes();
  const PlayLayout alone = lay_out(parts, area, scale);
  const auto is_second_field = [](const Pane& pane) { return pane.place >= Place::Rival; };
  if (ghost == nullptr || std::ranges::any_of(panes(), is_second_field)) return alone;
  ghost_scene_.clear(turned());
  ghost->draw(ghost_scene_);
  scene_.copy_field(ghost_scene_, Place::Rival, tr("Ghost"));
  parts.panes = panes();
  const PlayLayout both = lay_out(parts, area, scale);
  shows_ghost_ = both.fits && both.panes[0].unit >= 0.6F * alone.panes[0].unit;
  ghost_left_out_ = !shows_ghost_;
  return shows_ghost_ ? both : alone;
}

void Stage::draw_scenery(Ui& ui, std::span<const PaneSlot> slots) {
  const Box whole = ui.viewport().whole();
  const int32_t wanted = scene_.chapter();
  float faded_in = 1;
  if (chapter_.value_or(wanted) != wanted) {
    faded_in = ui.motion().follow(ui.twins().hash("chapter"), 1, kChapterFadeMs, 0);
  }
  if (faded_in == 1) {
    chapter_ = wanted;
  } else if (chapter_) {
    cellcade::draw_scenery(ui, scene_, *chapter_, slots, {.box = whole, .behind_play = true});
  }
  cellcade::draw_scenery(ui, scene_, wanted, slots,
                         {.box = whole, .alpha = faded_in, .behind_play = true});
}

void Stage::draw(Ui& ui, const PlayLayout& layout, bool hidden, std::optional<Box> zoomed) {
  ui.enter_world();
  // A pane is dark in every theme, so its label is then given a colour that no theme changes.
  const bool light = ui.palette().theme == Theme::Light;
  draw_scenery(ui, {layout.panes.begin(), layout.panes.end()});
  for (int32_t i = 0; i < layout.panes.size(); ++i) {
    const Pane& pane = scene_.panes()[i];
    const PaneSlot& slot = layout.panes[i];
    if (slot.labelled) {
      Box frame = slot.frame;
      ui.draw_text(cut_top(frame, kPaneLabel + 2), pane.label,
                   kCaption.in(pane.is_classic() || light ? Ink::Silver : Ink::Dim), Align::Centre);
    }
    if (hidden) continue;
    if (pane.place == Place::Aside && slot.frame.w < kNarrowestAside) {
      draw_words(ui, scene_, i, aside_over(pane, layout.panes[0]), 0.8F);
    } else if (i == 0 && zoomed) {
      draw_shapes(ui, scene_, 0, {slot.frame, *zoomed, zoomed->w / pane.width}, slot.cells);
      draw_scroll_marks(ui, slot.cells, *zoomed);
    } else if (slot.unit > 0) {
      draw_shapes(ui, scene_, i, slot, ui.viewport().whole());
      draw_words(ui, scene_, i, slot);
    }
  }
  if (shows_ghost_ && layout.panes.size() == size_of(scene_.panes())) {
    veil_ghost(ui, layout.panes.back(), layout.panes[0]);
  }
}

}  // namespace cellcade
