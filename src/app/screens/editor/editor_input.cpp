// What keys, gamepads, the mouse and fingers do in the editor.
#include "app/input/cell_picker.h"
#include "app/screens/editor/editor_screen.h"
#include "app/screens/launch.h"

namespace cellcade {
namespace {

// The stick is left out, so that a gamepad can still reach the buttons with it.
Cell cursor_direction(const KeyPress& key) {
  if (key.is("ArrowLeft KeyA PadLeft")) return {-1, 0};
  if (key.is("ArrowRight KeyD PadRight")) return {1, 0};
  if (key.is("ArrowUp KeyW PadUp")) return {0, -1};
  if (key.is("ArrowDown KeyS PadDown")) return {0, 1};
  return {};
}

}  // namespace

bool EditorScreen::on_key(const KeyPress& key) {
  if (const Cell direction = cursor_direction(key); direction != Cell{}) {
    move_cursor(direction);
  } else if (key.is("Space KeyX PadX")) {
    if (cursor_) draft_.begin_stroke(*cursor_, draft_.spec().brushes[brush_]);
    draft_.end_stroke();
  } else if (key.is("KeyZ KeyU Backspace PadY")) {
    draft_.undo();
  } else if (key.is("KeyY PadSelect")) {
    draft_.redo();
  } else if (key.is("Equal NumpadAdd PadRT")) {
    zoom(2);
  } else if (key.is("Minus NumpadSubtract PadLT")) {
    zoom(0.5F);
  } else if (key.is("KeyT PadStart")) {
    try_level();
  } else {
    return false;
  }
  return true;
}

void EditorScreen::move_cursor(Cell by) {
  const Cell size = draft_.size();
  const Cell to = cursor_ ? *cursor_ + by : cell_at(view_.window().centre(), view_.whole(), size);
  if (!inside(to, size.x, size.y)) return;
  cursor_ = to;
  view_.reveal(units_of(to));
}

void EditorScreen::zoom(float factor) {
  view_.zoom_by(factor, view_.window().centre());
  if (cursor_) view_.reveal(units_of(*cursor_));
  panning_ = panning_ && view_.zoomed();
}

// A trial is not recorded, or it would crowd real runs out of the lists.
void EditorScreen::try_level() {
  draft_.end_stroke();
  if (!draft_.problem()) open_level(app_, {"", 0, draft_.level()}, RunKind::Trial);
}

bool EditorScreen::on_pointer(const Pointer& pointer) {
  if (pointer.step == PointerStep::Down) {
    if (pointer.on_widget || !contains(view_.window(), pointer.at)) return false;
    std::erase_if(fingers_, [&](const Finger& it) { return it.id == pointer.id; });
    fingers_.push_back({pointer.id, pointer.at});
    cursor_.reset();
    // A second finger makes a pinch of it, and the first was then not meant to paint.
    draft_.cancel_stroke();
    if (fingers_.size() == 1 && !panning_ && pointer.kind != PointerKind::RightButton) {
      draft_.begin_stroke(cell_at(pointer.at, view_.whole(), draft_.size()),
                          draft_.spec().brushes[brush_]);
    }
    return true;
  }
  const auto finger = std::ranges::find(fingers_, pointer.id, &Finger::id);
  if (finger == fingers_.end()) return false;
  if (pointer.step != PointerStep::Cancel) drag(*finger, pointer.at);
  if (pointer.ends()) {
    fingers_.erase(finger);
    draft_.end_stroke();
  }
  return true;
}

void EditorScreen::drag(Finger& finger, Point to) {
  const Point from = std::exchange(finger.at, to);
  if (draft_.stroking()) {
    // Past the window's edge the stroke stays on cells that can be seen.
    const Box window = view_.zoomed() ? view_.window().inset(1) : view_.whole().inset(-1000);
    const Point seen{std::clamp(to.x, window.x, window.right()),
                     std::clamp(to.y, window.y, window.bottom())};
    draft_.stroke_to(cell_at(seen, view_.whole(), draft_.size()));
  } else if (fingers_.size() == 1) {
    view_.pan_by({to.x - from.x, to.y - from.y});
  } else {
    view_.pinch(from, to, fingers_[&finger == fingers_.data() ? 1 : 0].at);
  }
}

bool EditorScreen::on_wheel(Point at, Point by) {
  if (!view_.zoomed() || !contains(view_.window(), at)) return false;
  view_.pan_by({-by.x, -by.y});
  return true;
}

void EditorScreen::on_interruption(bool /*pause*/) {
  fingers_.clear();
  draft_.end_stroke();
}

}  // namespace cellcade
