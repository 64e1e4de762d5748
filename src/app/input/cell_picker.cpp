#include "app/input/cell_picker.h"

#include <algorithm>
#include <cmath>

namespace cellcade {
namespace {

constexpr double kLongPressMs = 400;

}  // namespace

Cell cell_at(Point point, Box field, Cell grid) {
  const auto index = [](float share, int32_t count) {
    return static_cast<int32_t>(
        std::floor(std::clamp(share, -1.0F, 2.0F) * static_cast<float>(count)));
  };
  return {index((point.x - field.x) / field.w, grid.x),
          index((point.y - field.y) / field.h, grid.y)};
}

// A press acts when it is released on the cell that it began on, so sliding off cancels it.
bool CellPicker::follow(const Pointer& pointer, Box field) {
  const Cell cell = cell_at(pointer.at, field, grid());
  if (pointer.step == PointerStep::Down) {
    if (!inside(cell, grid().x, grid().y)) return false;
    cursor_.reset();
    press_ = Press{pointer.id, cell, pointer.stamp_ms, pointer.is_finger()};
    return true;
  }
  if (!press_ || press_->pointer != pointer.id) return false;
  const bool on_its_cell = cell == press_->cell;
  if (pointer.ends() || !on_its_cell) press_.reset();
  if (pointer.step == PointerStep::Up && on_its_cell) {
    act(pointer.kind == PointerKind::RightButton ? Gesture::LongPress : Gesture::Tap, cell);
  }
  return true;
}

bool CellPicker::advance(double now_ms) {
  if (!press_ || !press_->finger || now_ms - press_->since_ms < kLongPressMs) return false;
  const bool has_second_action = controller_.binding_for(Gesture::LongPress) != nullptr;
  if (!has_second_action) {
    // It stays an ordinary press, with nothing more to time.
    press_->finger = false;
    return false;
  }
  const Cell cell = press_->cell;
  press_.reset();
  act(Gesture::LongPress, cell);
  return true;
}

void CellPicker::act(Gesture gesture, Cell cell) {
  if (const Binding* binding = controller_.binding_for(gesture)) controller_.point(*binding, cell);
}

void CellPicker::move_cursor(Cell by) {
  const Cell size = grid();
  const Cell to = cursor_ ? *cursor_ + by : Cell{size.x / 2, size.y / 2};
  cursor_ = Cell{std::clamp(to.x, 0, size.x - 1), std::clamp(to.y, 0, size.y - 1)};
}

void CellPicker::act_at_cursor(const Binding& binding) {
  if (cursor_) {
    controller_.point(binding, *cursor_);
  } else {
    move_cursor({});
  }
}

}  // namespace cellcade
