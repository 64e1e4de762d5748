// The widgets that take input.
#include <cmath>

#include "app/ui/containers.h"
#include "app/ui/style.h"
#include "app/ui/ui.h"

namespace cellcade {
namespace {

constexpr float kKnob = 20;

// Pushes ImGui's colours for as long as it lives.
class Colours {
 public:
  Colours(std::initializer_list<std::pair<ImGuiCol, Colour>> colours) : count_(size_of(colours)) {
    for (const auto& [slot, colour] : colours) ImGui::PushStyleColor(slot, colour);
  }
  Colours(const Colours&) = delete;
  Colours& operator=(const Colours&) = delete;
  ~Colours() { ImGui::PopStyleColor(count_); }

 private:
  int32_t count_;
};

// Gives the ImGui widget within it the same identity as its twin, and greys it out with the twin.
class WidgetScope {
 public:
  explicit WidgetScope(const Twin& twin) {
    ImGui::PushID(static_cast<int>(twin.id));
    ImGui::BeginDisabled(twin.disabled);
  }
  WidgetScope(const WidgetScope&) = delete;
  WidgetScope& operator=(const WidgetScope&) = delete;
  ~WidgetScope() {
    ImGui::EndDisabled();
    ImGui::PopID();
  }
};

Colours button_colours(Palette palette, Ink accent, bool in_world) {
  const bool filled = accent != Ink::None;
  const Colour ground = in_world ? palette.shape(kGlass, kGlassAlpha) : palette.shape(Ink::Raised);
  const Colour fill = filled ? palette.shape(accent) : ground;
  const Ink label = filled ? palette.label_on(accent) : Ink::Text;
  // A filled button that is pressed or pointed at moves away from its label's colour.
  const Ink away = label == Ink::White ? Ink::Black : Ink::White;
  const Colour towards = palette.shape(filled ? away : Ink::Line);
  const Colour edge = in_world ? palette.shape(kGlassEdge) : towards;
  return {{ImGuiCol_Button, fill},
          {ImGuiCol_ButtonHovered, mix(fill, towards, filled ? 0.25F : 0.6F)},
          {ImGuiCol_ButtonActive, mix(fill, towards, filled ? 0.45F : 1)},
          {ImGuiCol_Border, filled ? 0 : edge},
          {ImGuiCol_Text, palette.text(label)}};
}

// A main button stands on a darker lip.
void draw_lip(Box box, Colour fill) {
  const Box lip = box.moved({0, 3});
  ImGui::GetWindowDrawList()->AddRectFilled(top_left(lip), bottom_right(lip),
                                            mix(fill, colour_of(0), 0.35F), kWidgetRadius);
}

// Lightens what has been drawn since that vertex toward the top of the box, but not the label.
void light_from_above(int32_t first_vertex, Box box, Colour label) {
  for (ImDrawVert& vertex : vertices_from(first_vertex)) {
    if (vertex.col == label) return;
    const float light = 0.3F * std::clamp((box.bottom() - vertex.pos.y) / box.h, 0.0F, 1.0F);
    vertex.col = mix(vertex.col, vertex.col | 0xFFFFFFU, light);
  }
}

Twin twin_of(const Button& button, Box box, bool checked, Colour text_colour) {
  return {.role = button.role,
          .box = box,
          .name = button.name.empty() ? button.label : button.name,
          .control = std::string(button.control),
          .first = button.first,
          .disabled = !button.enabled,
          .value = checked ? 1 : 0,
          .text = button.verbatim ? button.label : Message(),
          .lettering = button.verbatim ? text_colour : 0};
}

std::string key_of(std::string_view key, const Message& name) {
  return key.empty() ? name.english() : std::string(key);
}

}  // namespace

bool Ui::finish_press(const Twin& twin, bool clicked_by_imgui) {
  hover_boxes_.push_back(last_box_);
  const bool pressed = (input_.take(twin.id) || clicked_by_imgui) && !twin.disabled;
  if (pressed) {
    clicked_ = true;
    settled_ = false;
  }
  return pressed;
}

bool Ui::button(const Button& button) {
  const bool has_icon = button.icon != Icon::None;
  const bool filled = button.accent != Ink::None;
  const TextStyle style{kBody.size, filled ? palette_.label_on(button.accent) : Ink::Text, filled};
  const std::string label = has_icon || button.verbatim ? "" : translate(button.label);
  // The width is that of the label one size down, which is as small as a row lets it become.
  const float least = fonts_.measure(label, {kNote.size, Ink::Text, true}).size.x + 14;
  const Box box = next_box(kTouchTarget, std::max(kTouchTarget, std::ceil(least)), !has_icon);
  Twin described = twin_of(button, box, filled, palette_.text(style.ink));
  const std::string key = key_of(button.key, described.name);
  const Twin& twin = twins_.add(key, std::move(described));

  const WidgetScope scope(twin);
  const Colours colours = button_colours(palette_, button.accent, in_world_);
  const int32_t first_vertex = next_vertex();
  const bool glossy = filled && button.enabled && !palette_.plain();
  if (glossy && button.role == Role::Button) draw_lip(box, palette_.shape(button.accent));
  const int32_t face_vertex = next_vertex();
  const Box inner = box.inset(button.opens_list ? 28 : std::clamp(box.w / 16, 3.0F, 6.0F));
  const FittedText fitted = fonts_.fit(label, style, {inner.w, box.h - 4});
  ImGui::PushFont(fitted.font, fitted.pixels);
  // ImGui centres only a single line, so a label on two is drawn over an empty button.
  const bool clicked = ImGui::Button(concat(fitted.wraps ? "" : label, "###").c_str(), extent(box));
  ImGui::PopFont();
  if (glossy && style.ink != Ink::White) {
    light_from_above(face_vertex, box, palette_.text(style.ink));
  }
  if (fitted.wraps) {
    draw_text({inner.x, box.y + 2, inner.w, box.h - 4}, button.label, style, Align::Centre);
  }
  draw_icon(button.icon, box.centre(), std::min(box.w, box.h) * 0.42F, style.ink);
  if (button.opens_list) draw_icon(Icon::Down, {box.right() - 18, box.centre().y}, 12, Ink::Dim);
  give_way(twin.id, first_vertex, ImGui::IsItemActive());
  return finish_press(twin, clicked);
}

bool Ui::tile(const Tile& tile) {
  const Box box = next_box(tile.height, kTouchTarget);
  const Box covered{box.x, box.y, box.w, tile.twin_height > 0 ? tile.twin_height : box.h};
  const Twin& twin = twins_.add(key_of(tile.key, tile.name), {.role = tile.role,
                                                              .box = covered,
                                                              .name = tile.name,
                                                              .first = tile.first,
                                                              .disabled = !tile.enabled,
                                                              .value = tile.outline != Ink::None});
  if (!tile.own_ground) draw_ground(box, kWidgetRadius, Ink::Raised);
  const WidgetScope scope(twin);
  // The tile's picture lies among the shapes, so the button over it is clear.
  const Colours colours{
      {ImGuiCol_Button, 0},
      {ImGuiCol_ButtonHovered, palette_.shape(Ink::Dim, 0.1F)},
      {ImGuiCol_ButtonActive, palette_.shape(Ink::Dim, 0.22F)},
      {ImGuiCol_Border, palette_.shape(tile.outline != Ink::None ? tile.outline : Ink::Line)}};
  ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize, tile.outline != Ink::None ? 2.5F : kOutline);
  const int32_t first_vertex = next_vertex();
  const bool clicked = ImGui::Button("###", extent(box));
  ImGui::PopStyleVar();
  give_way(twin.id, first_vertex, ImGui::IsItemActive());
  return finish_press(twin, clicked);
}

bool Ui::list_item(const Button& item, bool chosen) {
  const Box box = next_box(kTouchTarget);
  Twin described = twin_of(item, box, chosen, palette_.text(Ink::Text));
  described.role = Role::Radio;
  described.first = chosen;
  const Twin& twin = twins_.add(key_of(item.key, item.label), std::move(described));
  const WidgetScope scope(twin);
  const bool clicked =
      ImGui::Selectable("###", chosen, ImGuiSelectableFlags_NoAutoClosePopups, extent(box));
  if (!item.verbatim) draw_text(box.inset(4), item.label, chosen ? kStrong : kBody, Align::Centre);
  return finish_press(twin, clicked);
}

bool Ui::checkbox(const Message& label, bool& checked) {
  const std::string words = translate(label);
  const float least = std::ceil(kTouchTarget + 12 + fonts_.measure(words, kBody).size.x);
  Box box = next_box(kTouchTarget, least, false);
  last_box_.w = box.w = least;
  const Twin& twin = twins_.add(
      label.english(), {.role = Role::Checkbox, .box = box, .name = label, .value = checked});
  const WidgetScope scope(twin);
  ImGui::PushStyleVarY(ImGuiStyleVar_FramePadding, (box.h - ImGui::GetFontSize()) / 2);
  bool shown = checked;
  const bool pressed = finish_press(twin, ImGui::Checkbox(concat(words, "###").c_str(), &shown));
  ImGui::PopStyleVar();
  checked = checked != pressed;
  return pressed;
}

// `travel` is the part of the track that the knob's centre moves along.
void Ui::draw_marks(const Slider& slider, Box travel) const {
  constexpr float kWidth = 2;
  // A long run has more marks than pixels, so of those that would overlap only one is drawn.
  std::map<Ink, float> drawn_to;
  for (const SliderMark& mark : slider.marks) {
    const float x = std::round(
        travel.x + travel.w * cellcade::progress(mark.value, slider.min, slider.max - slider.min) -
        kWidth / 2);
    if (x < drawn_to[mark.ink]) continue;
    drawn_to[mark.ink] = x + kWidth;
    const float top = mark.length > 0 ? travel.y - mark.length + 2 : travel.bottom() - 2;
    draw_panel({x, top, kWidth, std::abs(mark.length)}, 0, mark.ink);
  }
}

std::optional<int32_t> Ui::slider(const Slider& slider) {
  const Box box = next_box(kTouchTarget, 120);
  const Twin& twin = twins_.add(slider.label.english(), {.role = Role::Slider,
                                                         .box = box,
                                                         .name = slider.label,
                                                         .first = slider.first,
                                                         .value = slider.value,
                                                         .min = slider.min,
                                                         .max = slider.max,
                                                         .step = slider.step,
                                                         .text = slider.reading});
  const auto steps = static_cast<float>(slider.max - slider.min) / static_cast<float>(slider.step);
  auto position = static_cast<float>(slider.value - slider.min) / static_cast<float>(slider.step);
  const float share = position / steps;
  int32_t value = slider.value;
  {
    // ImGui's slider fills the whole box, so a finger can drag from anywhere. The thin track and
    // the round knob below are drawn in place of its frame and its grab.
    const WidgetScope scope(twin);
    const Colours clear{{ImGuiCol_FrameBg, 0},       {ImGuiCol_FrameBgHovered, 0},
                        {ImGuiCol_FrameBgActive, 0}, {ImGuiCol_Border, 0},
                        {ImGuiCol_SliderGrab, 0},    {ImGuiCol_SliderGrabActive, 0}};
    ImGui::PushStyleVarY(ImGuiStyleVar_FramePadding, (box.h - ImGui::GetFontSize()) / 2);
    ImGui::SetNextItemWidth(box.w);
    if (ImGui::SliderFloat("###", &position, 0, steps, "",
                           ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat)) {
      value = slider.min + static_cast<int32_t>(std::lrint(position)) * slider.step;
    }
    ImGui::PopStyleVar();
  }
  if (const std::optional<Activation> set = input_.take(twin.id)) value = set->value;

  Box rest = box;
  Box words = cut_top(rest, box.h - kKnob - 2);
  const TextStyle reading{kNote.size, Ink::Text, true};
  draw_text(cut_right(words, std::ceil(width_of(slider.reading, reading)), 4), slider.reading,
            reading);
  // In a narrow column, a long word has no room beside the reading even in the smallest type.
  const Message& caption = slider.caption.empty() ? slider.label : slider.caption;
  if (can_wrap(caption, {10}, words.w)) draw_text(words, caption, kNote);
  const Box track = centred(rest, rest.w, 6);
  const float knob_x = box.x + kKnob / 2 + (box.w - kKnob) * std::clamp(share, 0.0F, 1.0F);
  draw_panel(track, 3, Ink::Line);
  draw_panel({track.x, track.y, knob_x - track.x, track.h}, 3, slider.accent);
  draw_marks(slider, centred(track, track.w - kKnob, track.h));
  ImGui::GetWindowDrawList()->AddCircleFilled({knob_x, rest.centre().y}, kKnob / 2 - 1,
                                              palette_.shape(Ink::Text));

  value = std::clamp(value, slider.min, slider.max);
  if (value == slider.value) return std::nullopt;
  settled_ = false;
  return value;
}

std::optional<int32_t> Ui::choices(const Message& label, std::span<const Message> names,
                                   int32_t chosen, Ink accent) {
  std::optional<int32_t> pressed;
  label_next(label);
  const Group group(*this, Role::RadioGroup, label);
  // A few choices share a row. Many, such as twenty levels, stand in columns.
  constexpr int32_t kMostInRow = 6;
  std::optional<Row> row;
  std::optional<Grid> grid;
  if (size_of(names) <= kMostInRow) {
    row.emplace(*this, label.english(), 4);
  } else {
    grid.emplace(*this, label.english().c_str(),
                 Grid::columns_for(*this, kTouchTarget, 4) < 10 ? 5 : 10, 4);
  }
  for (int32_t i = 0; i < size_of(names); ++i) {
    if (grid) grid->next();
    if (button({.label = names[i],
                .accent = i == chosen ? accent : Ink::None,
                .name = tr("%1: %2", label, names[i]),
                .role = Role::Radio})) {
      pressed = i;
    }
  }
  return pressed;
}

std::optional<int32_t> Ui::tabs(std::span<const Phrase> names, int32_t chosen) {
  std::optional<int32_t> pressed;
  const Group group(*this, Role::TabList, {});
  const Row row(*this, "tabs", 4);
  for (int32_t i = 0; i < size_of(names); ++i) {
    const Ink accent = i == chosen ? Ink::Accent : Ink::None;
    if (button({.label = names[i], .accent = accent, .role = Role::Tab})) pressed = i;
  }
  return pressed;
}

int32_t Ui::stepper(const Message& label, int32_t value, int32_t min, int32_t max) {
  label_next(label);
  const Row row(*this, label.english(), 4);
  const bool less =
      button({.label = tr("%1: less", label), .icon = Icon::Minus, .enabled = value > min});
  const Box middle = reserve(kTouchTarget, kTouchTarget);
  draw_text(middle, value, kStrong, Align::Centre);
  twins_.add(label.english(), {Role::Text, middle, join(" ", label, value)});
  const bool more =
      button({.label = tr("%1: more", label), .icon = Icon::Plus, .enabled = value < max});
  return (more ? 1 : 0) - (less ? 1 : 0);
}

std::optional<std::string> Ui::field(const Message& label, std::string_view text, bool first,
                                     int32_t longest) {
  if (!placed_) label_next(label);
  const Box box = reserve(kTouchTarget);
  draw_panel(box, kWidgetRadius, Ink::Field, Ink::Line);
  const Twin& twin = twins_.add(label.english(), {.role = Role::Field,
                                                  .box = box,
                                                  .name = label,
                                                  .first = first,
                                                  .max = longest,
                                                  .text = Message::verbatim(text)});
  return take_typed(twin);
}

std::optional<std::string> Ui::take_typed(const Twin& twin) {
  std::optional<Activation> typed = input_.take(twin.id);
  if (!typed) return std::nullopt;
  settled_ = false;
  return std::move(typed->text);
}

std::optional<std::string> Ui::colour_well(const Message& name, std::optional<Rgb> colour) {
  const Box box = reserve(kTouchTarget, kTouchTarget, false);
  draw_ground(box, kWidgetRadius, Ink::Field, Ink::Line);
  if (colour) {
    const Box inner = box.inset(5);
    ImGui::GetWindowDrawList()->AddRectFilled(top_left(inner), bottom_right(inner),
                                              colour_of(*colour), kWidgetRadius - 4);
  } else {
    draw_icon(Icon::Pencil, box.centre(), 18, Ink::Dim);
  }
  const Twin& twin =
      twins_.add(name.english(), {.role = Role::ColourWell,
                                  .box = box,
                                  .name = name,
                                  .value = static_cast<int32_t>(colour.value_or(0))});
  return take_typed(twin);
}

bool Ui::game_button(const GameButton& button) {
  const Box box = reserve(kTouchTarget);
  const Twin& twin = twins_.add(button.control, {.role = Role::GameButton,
                                                 .box = box,
                                                 .name = button.name,
                                                 .control = button.control,
                                                 .value = button.held});
  const bool pressed = input_.take(twin.id).has_value();
  if (button.unseen) return pressed;

  const float given = 3 * motion_.follow(twin.id, button.held ? 1 : 0, 70);
  const float side = std::min(box.w, box.h);
  const Box face = (button.round ? centred(box, side, side) : box).inset(given);
  const float radius = button.round ? side / 2 : kPanelRadius;
  if (button.held) {
    draw_ground(face, radius, button.accent);
  } else if (has_dialog_) {
    // It has the dialog's own colour, so it needs an outline to be seen.
    draw_ground(face, radius, Ink::Panel, Ink::Line);
  } else {
    draw_glass(face, radius);
  }
  if (button.charge) {
    ImDrawList* list = ImGui::GetWindowDrawList();
    const float top = -kFullCircle / 4;
    list->PathArcTo({face.centre().x, face.centre().y}, face.w / 2 - 4, top,
                    top + kFullCircle * static_cast<float>(*button.charge) / 100);
    list->PathStroke(palette_.shape(*button.charge < 100 ? Ink::Dim : button.accent), 0, 5);
  }
  const Ink ink = button.held ? palette_.label_on(button.accent) : Ink::Text;
  if (button.icon != Icon::None) {
    draw_icon(button.icon, box.centre(), std::min(30.0F, side * 0.42F), ink);
  } else {
    draw_text(box.inset(3), button.label, {kBody.size, ink, true}, Align::Centre);
  }
  return pressed;
}

}  // namespace cellcade
