#include "app/screens.h"

#include "app/format.h"

namespace cellcade {
namespace {

Box cut_notice(const Ui& ui, std::string_view text, Box& area) {
  const float width = std::min(area.w - 2 * kGap, 720.0F);
  const float height =
      std::max(kTouchTarget, ui.height_of(text, kNote, width - kTouchTarget - 28)) + kGap;
  cut_top(area, kGap);
  return centred(cut_top(area, height), width, height);
}

void draw_notice(Ui& ui, std::string_view text, Box box) {
  Ui::panel(box, 14, Ink::Panel, Ink::Yellow);
  box = box.inset(4);
  const Box close = centred(cut_right(box, kTouchTarget, kGap), kTouchTarget, kTouchTarget);
  cut_left(box, 12);
  ui.paragraph(centred(box, box.w, ui.height_of(text, kNote, box.w)), text, {kNote.size},
               Role::Alert);
  ui.button(close, {"Dismiss", {Verb::DismissNotice}, Ink::None, Face::Close});
}

void draw_words(Ui& ui, const Words& words, Point centre, const PaneSlot& slot) {
  const Type type = ui.fitted(words.text, {words.size * slot.unit, words.ink, true, words.alpha},
                              slot.frame.w - 8);
  const float width = ui.width_of(words.text, type);
  const float x =
      std::max(slot.frame.x + 4, std::min(centre.x - width / 2, slot.frame.right() - 4 - width));
  const Box box{x, centre.y - type.size * 0.6F, width, type.size * 1.2F};
  if (words.on_plate) {
    Ui::panel(centred(box, std::min(slot.frame.w, width + type.size * 1.4F), type.size * 1.9F), 10,
              Ink::Panel, Ink::None, 0.9F * words.alpha);
  }
  ui.lettering(box, words.text, type);
}

}  // namespace

void draw_screen(Ui& ui, const Arcade& arcade, Scene& scene) {
  const Session* session = arcade.session();
  Box area = ui.viewport().safe;
  // A notice takes room from the field, so it waits for a break in play.
  const bool has_notice = !arcade.notice.empty() && (session == nullptr || !session->running());
  const Box notice = has_notice ? cut_notice(ui, arcade.notice, area) : Box{};
  const Screen screen{ui, arcade, scene, area};
  const Screen inner{ui, arcade, scene, area.inset(6)};
  if (arcade.sheet == Sheet::Handling) {
    draw_handling(inner);
    return;
  }
  if (session == nullptr) {
    draw_home(screen);
  } else {
    draw_play(screen);
  }
  if (arcade.sheet == Sheet::Modes) {
    draw_modes(inner);
  } else if (arcade.sheet == Sheet::Settings) {
    draw_settings(inner);
  } else if (session != nullptr && session->result_due(arcade.clock.now)) {
    draw_result(inner);
  } else if (session != nullptr && session->phase() == Phase::Paused && !session->frozen) {
    draw_pause_menu(inner);
  }
  if (has_notice) draw_notice(ui, arcade.notice, notice);
}

void draw_pane(Ui& ui, const Scene& scene, int32_t index, const PaneSlot& slot) {
  const Pane& pane = scene.panes()[index];
  const float scale = ui.viewport().scale;
  const Point origin{slot.cells.x + pane.origin.x * slot.unit,
                     slot.cells.y + pane.origin.y * slot.unit};
  // A period frame may stand just outside the cells.
  const Box clip = slot.cells.inset(pane.ground == Ink::Field ? 0 : -kPaneMargin);
  const Placement placement{{std::rint(origin.x * scale), std::rint(origin.y * scale)},
                            slot.unit * scale,
                            {clip.x * scale, clip.y * scale, clip.w * scale, clip.h * scale}};
  for (const Shape& shape : scene.shapes()) {
    if (shape.pane == index) ui.batch().add(shape, placement);
  }
  for (const Words& words : scene.words()) {
    if (words.pane != index) continue;
    draw_words(ui, words,
               {origin.x + words.centre.x * slot.unit, origin.y + words.centre.y * slot.unit},
               slot);
  }
}

void draw_pad_button(Ui& ui, const Session& session, int32_t binding_index, Box box) {
  const Info& info = session.plan().info();
  const Binding& binding = session.plan().bindings()[binding_index];
  std::string controls;
  for (int32_t control = 0; control < size_of(info.controls); ++control) {
    if (!has_control(binding.controls, control)) continue;
    controls += concat(controls.empty() ? "" : "+", info.controls[control].id);
  }
  ui.button(box, {.label = binding.label,
                  .action = {Verb::Binding, binding_index},
                  .accent = session.is_held(binding) ? info.accent : Ink::None,
                  .face = binding.face,
                  .role = Role::PadButton,
                  .control = controls});
}

Slider speed_slider(const Arcade& arcade) {
  const Ink accent = arcade.catalog[arcade.selected_game].info->accent;
  return {"Speed", {Verb::SetSpeed}, accent, arcade.settings.speed(), kSlowest, kFastest, 25, "%"};
}

std::string title_of(const Plan& plan) {
  return concat(plan.info().title, " · ", plan.mode->title);
}

std::string best_text(const Arcade& arcade, const Plan& plan) {
  const std::optional<int32_t> best = arcade.records.best(plan);
  return best ? "Best " + format_result(*plan.mode, *best) : "";
}

}  // namespace cellcade
