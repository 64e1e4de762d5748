// Parts that several screens use.
#include "app/screens/screens.h"
#include "app/ui/format.h"

namespace cellcade {
namespace {

void draw_words(Ui& ui, const Words& words, Point centre, const PaneSlot& slot) {
  const std::string text = words.text.english();
  const Type type =
      ui.fitted(text, {words.size * slot.unit, words.ink, true, words.alpha}, slot.frame.w - 8);
  const float width = ui.width_of(text, type);
  const float x =
      std::max(slot.frame.x + 4, std::min(centre.x - width / 2, slot.frame.right() - 4 - width));
  const Box box{x, centre.y - type.size * 0.6F, width, type.size * 1.2F};
  if (words.on_plate) {
    ui.panel(centred(box, std::min(slot.frame.w, width + type.size * 1.4F), type.size * 1.9F), 10,
             Ink::Panel, Ink::None, 0.9F * words.alpha);
  }
  ui.lettering(box, text, type);
}

}  // namespace

void draw_pane(Ui& ui, const Scene& scene, int32_t index, const PaneSlot& slot) {
  const Pane& pane = scene.panes()[index];
  const float scale = ui.viewport().scale;
  const Point origin{slot.cells.x + pane.origin.x * slot.unit,
                     slot.cells.y + pane.origin.y * slot.unit};
  // A period frame may stand just outside the cells.
  const Box clip = slot.cells.inset(pane.ground == Ink::Field ? 0 : -kPaneMargin);
  const Placement placement{{std::rint(origin.x * scale), std::rint(origin.y * scale)},
                            slot.unit * scale,
                            {clip.x * scale, clip.y * scale, clip.w * scale, clip.h * scale},
                            ui.palette.over(pane.ground)};
  for (const Shape& shape : scene.shapes()) {
    if (shape.pane == index) ui.batch().add(shape, placement);
  }
  for (const Words& words : scene.words()) {
    if (words.pane != index || !slot.worded) continue;
    draw_words(ui, words,
               {origin.x + words.centre.x * slot.unit, origin.y + words.centre.y * slot.unit},
               slot);
  }
}

void draw_panes(const Screen& screen, const Plan& plan, const PlayLayout& layout, bool hidden) {
  Ui& ui = screen.ui;
  for (int32_t i = 0; i < layout.panes.size(); ++i) {
    const Pane& pane = screen.scene.panes()[i];
    Box frame = layout.panes[i].frame;
    const bool period = pane.ground > Ink::Slate;
    if (layout.panes[i].unit == 0) continue;
    const bool side = layout.panes[i].labelled;
    ui.ground(frame, period && !side ? 3 : 10, pane.ground,
              side || period || pane.ground == Ink::None ? Ink::None : Ink::Line);
    if (side && *pane.label.english != 0) {
      const Palette palette = std::exchange(ui.palette, ui.palette.over(pane.ground));
      ui.caption(cut_top(frame, kPaneLabel + 2), pane.label.english, Align::Centre);
      ui.palette = palette;
    }
    if (!hidden) draw_pane(ui, screen.scene, i, layout.panes[i]);
  }
  ui.twins().add("field", {Role::Image, layout.panes[0].cells, title_of(plan) + " field"});
}

void draw_speed(Ui& ui, Box box, const Slider& slider, Action press) {
  if (box.w >= kNarrowestSlider) {
    ui.slider(box, slider);
  } else {
    draw_speed_button(ui, box, slider, press);
  }
}

void draw_speed_button(Ui& ui, Box box, const Slider& slider, Action press) {
  // In a slider's place, it lines up with the figures above it.
  const Align align = box.w >= kNarrowestSlider ? Align::Left : Align::Centre;
  box.w = std::min(box.w, kNarrowestSlider);
  const std::string speed = concat(slider.value, "%");
  ui.figure(box, "Speed", speed, 16, align);
  ui.twins().cover(box);
  ui.twins().add("Speed", {Role::Button, box, "Speed " + speed, press});
}

void draw_pad_button(Ui& ui, const Session& session, int32_t binding_index, Box box) {
  const Info& info = session.plan().info();
  const Binding& binding = session.plan().bindings()[binding_index];
  const std::string controls = control_ids(info, binding);
  ui.button(box, {.label = binding.label.english,
                  .action = {Verb::Binding, binding_index},
                  .accent = session.is_held(binding) ? info.accent : Ink::None,
                  .face = face_of(binding),
                  .role = Role::PadButton,
                  .control = controls});
}

Slider speed_slider(const Arcade& arcade) {
  const Ink accent = arcade.catalog[arcade.selected_game].info->accent;
  return {"Speed",  {Verb::SetPref, Pref::Speed, -1},
          accent,   arcade.settings.speed(),
          kSlowest, kFastest,
          25,       "%"};
}

std::string full_title_of(const Plan& plan) {
  std::string title = title_of(plan);
  for (const Option* option : plan.changed_options()) {
    const int32_t value = plan.setup.rules[option->rule];
    const std::string_view name = option->name_of(value).english;
    title += name.empty() ? concat(" · ", option->label.english, " ", value) : concat(" · ", name);
  }
  return title;
}

std::string best_text(const Arcade& arcade, const Plan& plan) {
  const RecordList best = arcade.records.best(plan, 1);
  return best.empty()
             ? ""
             : "Best " + format_result(*plan.mode, best[0]->result(*plan.mode).value_or(0));
}

Button leave_button(const Arcade& arcade, std::string_view label) {
  return {arcade.page.one_game ? "" : label, Verb::Leave};
}

void draw_cap(Ui& ui, Box& row, const Cap& cap, Ink outline) {
  constexpr float kCap = 24;
  const Type type{kCaption.size, Ink::Text, true};
  const bool worded = cap.face == Face::Label && !cap.foreign();
  Box box = cut_right(row, worded ? std::max(kCap, ui.width_of(cap.label, type) + 12) : kCap, 3);
  box = centred(box, box.w, std::min(box.h, kCap));
  ui.panel(box, 6, Ink::Line, outline);
  if (worded) {
    ui.lettering(box, cap.label, type, Align::Centre);
  } else if (cap.foreign()) {
    ui.verbatim(box, cap.label);
  } else {
    ui.icon(cap.face, box.centre(), 12);
  }
}

void draw_row_label(Ui& ui, Box& row, std::string_view label) {
  ui.lettering(cut_left(row, row.w * 0.26F, 4), label, kNote);
}

void draw_radios(Ui& ui, Box row, std::string_view label, std::string_view names, Action action,
                 int32_t chosen) {
  const auto count = static_cast<int32_t>(std::ranges::count(names, '|') + 1);
  for (action.b = 0; action.b < count; ++action.b) {
    const std::string_view name = take_until(names, '|');
    ui.button(cut_share(row, count - action.b, 4),
              choice(name, concat(label, ": ", name), action, action.b == chosen));
  }
}

void draw_option(Ui& ui, Box row, const Plan& plan, int32_t index, int32_t highest, Verb verb) {
  const Option& option = plan.mode->options[index];
  const int32_t value = plan.setup.rules[option.rule];
  const std::string_view name = option.name_of(value).english;
  draw_row_label(ui, row, option.label.english);
  ui.stepper(row, option.label.english, name.empty() ? concat(value) : std::string(name),
             Action(verb, index, value - 1).only_if(value > option.min),
             Action(verb, index, value + 1).only_if(value < highest));
}

Button choice(std::string_view label, std::string_view name, Action action, bool chosen) {
  return {label, action, chosen ? Ink::Cyan : Ink::None, Face::Label, name, false, Role::Radio};
}

std::vector<ListItem> lay_out_list(const Screen& screen, Box box, int32_t count) {
  const int32_t columns = box.w >= 560 ? 2 : 1;
  int32_t rows = std::max(1, static_cast<int32_t>((box.h + 6) / kListPitch));
  int32_t first = 0;
  if (count > rows * columns) {
    rows = std::max(1, rows - 1);
    const int32_t size = rows * columns;
    first = std::min(screen.arcade.browsing.first, count - 1) / size * size;
    screen.ui.stepper(centred(cut_bottom(box, kTouchTarget), 220, kTouchTarget), "Page",
                      concat(first / size + 1, " / ", (count + size - 1) / size),
                      Action(Verb::SetPage, first - size).only_if(first > 0),
                      Action(Verb::SetPage, first + size).only_if(first + size < count));
  }
  std::vector<ListItem> items;
  for (int32_t left = columns, index = first; left > 0; --left) {
    Box column = cut_share(box, left, 20);
    for (int32_t row = 0; row < rows && index < count; ++row) {
      items.push_back({index++, cut_top(column, kTouchTarget, 6)});
    }
  }
  return items;
}

}  // namespace cellcade
