#include "app/screens/play/play_controls.h"

#include "app/play/titles.h"

namespace cellcade {

PlayParts PlayControls::parts() const {
  const Settings& settings = app_.data.settings;
  const Mode& mode = *session_.plan().mode;
  const bool has_buttons = (app_.shows_game_buttons() || shares_touch_screen()) &&
                           std::ranges::count(mode.bindings, Offer::Button, &Binding::offer) > 0;
  return {.panes = {},
          .pad = {.bindings = has_buttons ? session_.controls_plan().bindings() : Bindings(),
                  .drags = mode.touch == TouchScheme::Aim,
                  .extras = settings.is(Pref::ExtraButtons, "on"),
                  .left_handed = settings.is(Pref::Hand, "left")},
          .button_size = static_cast<ButtonSize>(settings.get(Pref::ButtonSize))};
}

bool PlayControls::knows(const KeyPress& key) const {
  const bool moves_cursor =
      session_.plan().mode->touch == TouchScheme::Cells && direction_of(key.code) != Cell{};
  return moves_cursor || controller_.binding_for(key) != nullptr;
}

bool PlayControls::on_key(const KeyPress& key) {
  const Binding* binding = controller_.binding_for(key);
  if (session_.plan().mode->touch != TouchScheme::Cells || session_.is_over() ||
      (binding != nullptr && binding->offer != Offer::Pointer)) {
    if (binding != nullptr) controller_.press_key(key, *binding);
    return binding != nullptr;
  }
  if (binding == nullptr && direction_of(key.code) == Cell{}) return false;
  session_.begin();
  binding != nullptr ? cells_.act_at_cursor(*binding) : cells_.move_cursor(direction_of(key.code));
  const Cell cursor = cells_.cursor().value_or(Cell{});
  app_.announcer.say(join(", ", session_.world().describe(cursor), place_of(cursor)));
  return true;
}

bool PlayControls::on_field(const Pointer& pointer) {
  if (field_.unit == 0) return false;
  if (session_.plan().mode->touch == TouchScheme::Cells) {
    return cells_.follow(pointer, field_.cells);
  }
  if (shares_touch_screen()) return false;
  // Where a tap on the field acts, a thumb that has only missed a button must not count as one.
  const TouchScheme scheme = session_.plan().mode->touch;
  const bool taps_act = scheme == TouchScheme::Steps || scheme == TouchScheme::Stick;
  if (taps_act && pointer.step == PointerStep::Down && buttons_.is_near_miss(pointer.at)) {
    return false;
  }
  // A click that only gives the page the focus must not start the run.
  const bool stray =
      !pointer.is_finger() && !session_.running() && !contains(field_.frame, pointer.at);
  return !stray && gestures_.follow(pointer, field_.cells, field_.unit);
}

void PlayControls::advance() {
  if (cells_.advance(app_.clock.now)) app_.announcer.vibrate(20);
}

void PlayControls::place_field(Ui& ui, const PaneSlot& slot, const Pane& pane, bool first) {
  field_ = slot;
  ui.twins().add("field", {.role = Role::Playfield,
                           .box = field_.playing_area(pane),
                           .name = tr("%1 field", title_of(session_.plan())),
                           .first = first});
}

void PlayControls::draw_cursor(Ui& ui) const {
  const std::optional<Cell> cursor = cells_.cursor();
  if (!cursor) return;
  const Point grid = point_of(session_.world().status().grid);
  const Point size{field_.cells.w / grid.x, field_.cells.h / grid.y};
  const Point at = point_of(*cursor);
  const Box cell{field_.cells.x + at.x * size.x, field_.cells.y + at.y * size.y, size.x, size.y};
  for (const float inset : {0.0F, 1.5F}) ui.draw_panel(cell.inset(inset), 6, Ink::None, Ink::Text);
}

}  // namespace cellcade
