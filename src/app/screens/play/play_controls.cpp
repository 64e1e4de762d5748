#include "app/screens/play/play_controls.h"

#include "app/play/titles.h"

namespace cellcade {
namespace {

// Cells that are smaller than this on screen can be enlarged.
constexpr float kSmallCell = 30;

}  // namespace

PlayParts PlayControls::parts(Box screen) const {
  const Settings& settings = app_.data.settings;
  const bool has_buttons = (app_.shows_game_buttons() || shares_touch_screen()) &&
                           std::ranges::count(mode().bindings, Offer::Button, &Binding::offer) > 0;
  return {.panes = {},
          .pad = {.bindings = has_buttons ? session_.controls_plan().bindings() : Bindings(),
                  .drags = mode().touch == TouchScheme::Aim,
                  .extras = settings.is(Pref::ExtraButtons, "on"),
                  .left_handed = settings.is(Pref::Hand, "left")},
          .tools = (second_action() != nullptr ? 1 : 0) + (offers_zoom(screen) ? 1 : 0),
          .button_size = static_cast<ButtonSize>(settings.get(Pref::ButtonSize))};
}

const Binding* PlayControls::second_action() const {
  return mode().touch == TouchScheme::Cells ? controller_.binding_for(Gesture::LongPress) : nullptr;
}

// It goes by the screen's size alone, because the layout depends on the answer.
bool PlayControls::offers_zoom(Box screen) const {
  if (!mode().zooms) return false;
  const Point grid = point_of(session_.world().status().grid);
  const float cell = std::min(std::min(screen.w, screen.h) / std::min(grid.x, grid.y),
                              std::max(screen.w, screen.h) / std::max(grid.x, grid.y));
  return cell < kSmallCell || cells_.zoomed();
}

// How far the key moves the cursor, on screen. Where the arrows are the game's own, they move the
// cursor only with Shift.
Cell PlayControls::cursor_step(const KeyPress& key) const {
  if (!mode().turn_based && mode().touch != TouchScheme::Cells) return {};
  const auto is_held = [this](const char* code) {
    return app_.held.find(KeyPress{code}.source()) != nullptr;
  };
  if (mode().touch != TouchScheme::Cells && !is_held("ShiftLeft") && !is_held("ShiftRight")) {
    return {};
  }
  if (key.is("Home End")) return {key.is("Home") ? -kLargestPicture : kLargestPicture, 0};
  if (key.is("PageUp PageDown")) return {0, key.is("PageUp") ? -kLargestPicture : kLargestPicture};
  return direction_of(key.code);
}

bool PlayControls::knows(const KeyPress& key) const {
  return cursor_step(key) != Cell{} || controller_.binding_for(key) != nullptr;
}

bool PlayControls::on_key(const KeyPress& key) {
  const Binding* binding = controller_.binding_for(key);
  const bool acts_on_cell =
      binding != nullptr && binding->offer == Offer::Pointer && mode().touch == TouchScheme::Cells;
  if (session_.is_over() || (!acts_on_cell && cursor_step(key) == Cell{})) {
    if (binding != nullptr) controller_.press_key(key, *binding);
    return binding != nullptr;
  }
  if (acts_on_cell) {
    cells_.act_at_cursor(*binding);
  } else {
    cells_.steer_cursor(key, cursor_step(key), app_.clock.now);
  }
  announce_cursor();
  return true;
}

void PlayControls::announce_cursor() {
  if (const std::optional<Cell> cursor = cells_.cursor(); cursor && !session_.is_over()) {
    app_.announcer.say_with_run(
        join(", ", session_.world().describe(*cursor), place_of(cells_.on_screen(*cursor))));
  }
}

void PlayControls::present_hint(const Hint& hint) {
  app_.announcer.say_with_run(hint.words);
  if (hint.targets.empty()) return;
  for (const Cell clue : hint.clues) {
    app_.announcer.say_with_run(tr(
        "Clue: %1", join(", ", session_.world().describe(clue), place_of(cells_.on_screen(clue)))));
  }
  const Cell target = hint.targets[0];
  app_.announcer.say_with_run(tr("Hint: %1", place_of(cells_.on_screen(target))));
  cells_.reveal(target);
}

bool PlayControls::on_field(const Pointer& pointer) {
  if (field_.unit == 0) return false;
  const TouchScheme scheme = mode().touch;
  if (scheme == TouchScheme::Cells) return cells_.follow(pointer);
  if (shares_touch_screen()) return false;
  // Where a tap on the field acts, a thumb that has only missed a button must not count as one.
  const bool taps_act = scheme == TouchScheme::Steps || scheme == TouchScheme::Stick;
  if (taps_act && pointer.step == PointerStep::Down && buttons_.is_near_miss(pointer.at)) {
    return false;
  }
  // A click that only gives the page the focus must not start the run.
  const bool stray = !pointer.is_finger() && !session_.running() &&
                     pointer.step == PointerStep::Down && !contains(field_.frame, pointer.at);
  if (stray) return false;
  if (scheme == TouchScheme::Taps) return on_tap_anywhere(pointer);
  return gestures_.follow(pointer, field_.cells, field_.unit);
}

// Before the start, a finger in a frame may be scrolling the page around it, so it acts as it
// lifts.
bool PlayControls::on_tap_anywhere(const Pointer& pointer) {
  const bool waits = app_.host.framed && pointer.is_finger() && !session_.running();
  if (pointer.step == (waits ? PointerStep::Up : PointerStep::Down)) {
    controller_.tap(*controller_.binding_for(Gesture::Tap));
  }
  return pointer.step != PointerStep::Move;
}

void PlayControls::on_interruption() {
  session_.let_go_of_all();
  cells_.interrupt();
}

void PlayControls::advance() {
  if (!session_.running() && session_.announced.started) cells_.interrupt();
  const CellPicker::News news = cells_.advance(app_.clock.now);
  if (news == CellPicker::News::LongPress) app_.announcer.vibrate(20);
  if (news == CellPicker::News::CursorMoved) announce_cursor();
}

void PlayControls::place_field(Ui& ui, const PaneSlot& slot, const Pane& pane, bool first) {
  field_ = slot;
  const Box area = field_.playing_area(pane);
  cells_.place(area, pane.turned, ui.viewport().scale);
  ui.twins().add("field", {.role = Role::Playfield,
                           .box = area,
                           .name = tr("%1 field", title_of(session_.plan())),
                           .first = first,
                           .value = mode().turn_based ? 1 : 0});
}

std::optional<Cell> PlayControls::aim() const {
  return mode().shows_aim && !session_.is_over() ? cells_.aim() : std::nullopt;
}

std::optional<Box> PlayControls::zoomed_field() const {
  // The ending shows the whole field.
  return cells_.zoomed() && !session_.is_over() ? std::optional(cells_.whole()) : std::nullopt;
}

// A light line between two dark ones shows on any ground.
void PlayControls::draw_cursor(Ui& ui) const {
  const std::optional<Cell> cursor = cells_.cursor();
  if (!cursor || session_.is_over()) return;
  const Box cell = cells_.box_on_screen(*cursor);
  if (!contains(field_.frame, cell.centre())) return;
  for (const float inset : {-2.0F, 2.5F}) {
    ui.draw_panel(cell.inset(inset), 6, Ink::None, Ink::OnAccent);
  }
  for (const float inset : {-0.5F, 1.0F}) ui.draw_panel(cell.inset(inset), 6, Ink::None, Ink::Text);
}

std::span<const Box> PlayControls::draw_tools(Ui& ui, std::span<const Box> places) {
  const auto toggle = [&](Phrase label, bool on) {
    if (places.empty()) return false;
    const Box place = places.front();
    places = places.subspan(1);
    return ui.at(place).button({.label = label,
                                .accent = on ? accent_of(session_.plan().info()) : Ink::None,
                                .role = Role::Checkbox});
  };
  const Binding* second = second_action();
  if (second != nullptr && toggle(second->label, cells_.switched)) {
    cells_.switched = !cells_.switched;
  }
  if (offers_zoom(ui.viewport().safe) && toggle(tr("Zoom"), cells_.zoomed())) cells_.toggle_zoom();
  return places;
}

}  // namespace cellcade
