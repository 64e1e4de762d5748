#include "app/input/cell_picker.h"

#include <algorithm>
#include <cmath>

#include "app/ui/boxes.h"

namespace cellcade {
namespace {

constexpr double kLongPressMs = 350;
// A finger that strays further than this is no longer pressing the cell that it came down on.
constexpr float kSlipPixels = 12;
constexpr double kFirstRepeatMs = 280;
constexpr double kRepeatMs = 70;

}  // namespace

Cell cell_at(Point point, Box field, Cell grid) {
  const auto index = [](float share, int32_t count) {
    return static_cast<int32_t>(
        std::floor(std::clamp(share, -1.0F, 2.0F) * static_cast<float>(count)));
  };
  return {index((point.x - field.x) / field.w, grid.x),
          index((point.y - field.y) / field.h, grid.y)};
}

// Between the screen and the field

void CellPicker::place(Box area, bool turned, float scale) {
  area_ = area;
  turned_ = turned;
  if (mode().zooms) view_.fit(area, point_of(grid_on_screen()), scale);
}

Cell CellPicker::grid_on_screen() const { return turned_ ? Cell{grid().y, grid().x} : grid(); }

Cell CellPicker::on_screen(Cell cell) const {
  return turned_ ? turned_to_screen(cell) + Cell{0, grid().x - 1} : cell;
}

Cell CellPicker::in_field(Cell seen) const {
  return turned_ ? turned_to_field(seen) + Cell{grid().x - 1, 0} : seen;
}

Box CellPicker::box_on_screen(Cell cell) const {
  const float side = whole().w / static_cast<float>(grid_on_screen().x);
  return box_of(on_screen(cell)).scaled(side).moved(whole().at(0, 0));
}

std::optional<Cell> CellPicker::cell_under(Point point) const {
  const Cell cell = in_field(cell_at(point, whole(), grid_on_screen()));
  const bool hits = contains(area_, point) && inside(cell, grid().x, grid().y);
  return hits ? std::optional(cell) : std::nullopt;
}

void CellPicker::toggle_zoom() {
  // It closes in on where the player was last at work.
  const Point around = last_pointed_ ? box_on_screen(*last_pointed_).centre() : area_.centre();
  view_.zoom_by(zoomed() ? 0 : 100, around);
}

bool CellPicker::scroll(Point at, Point by) {
  if (!zoomed() || !contains(area_, at)) return false;
  view_.pan_by(by * -1);
  return true;
}

// The mouse and fingers

std::optional<Cell> CellPicker::aim() const {
  if (cursor()) return cursor();
  return press_ ? std::optional(press_->cell) : hovered_;
}

bool CellPicker::follow(const Pointer& pointer) {
  if (!pointer.is_finger()) return follow_mouse(pointer);
  if (pointer.step == PointerStep::Down) return put_down(pointer);
  const auto finger = std::ranges::find(fingers_, pointer.id, &Finger::id);
  if (finger == fingers_.end()) return false;
  if (pointer.step != PointerStep::Cancel) drag(*finger, pointer.at);
  if (!pointer.ends()) return true;
  fingers_.erase(finger);
  const std::optional<Press> press = std::exchange(press_, std::nullopt);
  if (press && pointer.step == PointerStep::Up) lift(*press);
  return true;
}

// The right button acts as it goes down. The left acts on the cell where it comes up, so a quick
// hand loses no click, and a wrong one can still be taken off the field.
bool CellPicker::follow_mouse(const Pointer& pointer) {
  const std::optional<Cell> cell = cell_under(pointer.at);
  const bool moved = std::exchange(hovered_, cell) != cell;
  if (pointer.step == PointerStep::Down) {
    if (!cell) return false;
    cursor_.reset();
    if (pointer.kind != PointerKind::RightButton) {
      press_ = Press{pointer.id, *cell, pointer.at};
    } else if (const Binding* second = controller_.binding_for(Gesture::LongPress)) {
      controller_.point(*second, *cell);
    }
    return true;
  }
  if (!press_ || press_->pointer != pointer.id) return moved && mode().shows_aim;
  press_->cell = cell.value_or(press_->cell);
  if (pointer.ends()) press_.reset();
  if (pointer.step == PointerStep::Up && cell) act(switched, *cell);
  return true;
}

bool CellPicker::put_down(const Pointer& pointer) {
  const std::optional<Cell> cell = cell_under(pointer.at);
  if (!cell) return false;
  hovered_.reset();
  if (!mode().aims_first) cursor_.reset();
  std::erase_if(fingers_, [&](const Finger& it) { return it.id == pointer.id; });
  fingers_.push_back({pointer.id, pointer.at});
  press_ = Press{pointer.id, *cell, pointer.at, pointer.stamp_ms,
                 controller_.binding_for(Gesture::LongPress) != nullptr};
  // A second finger makes a pinch of it, and neither was then meant to press.
  if (fingers_.size() > 1) press_.reset();
  return true;
}

void CellPicker::drag(Finger& finger, Point to) {
  if (press_ && length_of(to - press_->from) <= kSlipPixels) return;
  press_.reset();
  const Point from = std::exchange(finger.at, to);
  if (mode().aims_first) {
    if (const std::optional<Cell> cell = cell_under(to)) cursor_ = cell;
  } else if (fingers_.size() == 1) {
    view_.pan_by(to - from);
  } else if (mode().zooms) {
    view_.pinch(from, to, fingers_[&finger == fingers_.data() ? 1 : 0].at);
  }
}

void CellPicker::lift(const Press& press) {
  if (mode().aims_first && std::exchange(cursor_, press.cell) != press.cell) return;
  cursor_.reset();
  act(switched, press.cell);
}

// Where the second action would do nothing, as a flag on an open number, the first takes its place.
void CellPicker::act(bool second, Cell cell) {
  last_pointed_ = cell;
  second = second && controller_.session().world().machine().can_mark(cell);
  if (const Binding* binding =
          controller_.binding_for(second ? Gesture::LongPress : Gesture::Tap)) {
    controller_.point(*binding, cell);
  }
}

void CellPicker::interrupt() {
  fingers_.clear();
  press_.reset();
}

CellPicker::News CellPicker::advance(double now_ms) {
  if (repeat_ && controller_.held().find(repeat_->source) == nullptr) repeat_.reset();
  if (repeat_ && now_ms >= repeat_->next_ms) {
    repeat_->next_ms = now_ms + kRepeatMs;
    const std::optional<Cell> before = cursor_;
    move_cursor(repeat_->by);
    if (cursor_ != before) return News::CursorMoved;
  }
  if (!press_ || !press_->may_become_long || now_ms - press_->since_ms < kLongPressMs) {
    return News::None;
  }
  const Cell cell = press_->cell;
  press_.reset();
  act(!switched, cell);
  return News::LongPress;
}

// The cursor

// The grid may have become smaller since the cursor was put on it.
std::optional<Cell> CellPicker::cursor() const {
  if (!cursor_) return std::nullopt;
  return Cell{std::clamp(cursor_->x, 0, grid().x - 1), std::clamp(cursor_->y, 0, grid().y - 1)};
}

void CellPicker::put_cursor(Cell cell) {
  cursor_ = cell;
  reveal(cursor().value_or(cell));
}

void CellPicker::reveal(Cell cell) {
  last_pointed_ = cell;
  if (cursor_) cursor_ = cell;
  if (zoomed()) view_.reveal(box_of(on_screen(cell)).inset(-1));
}

void CellPicker::move_cursor(Cell by) {
  const std::optional<Cell> from = cursor();
  put_cursor(from ? *from + (turned_ ? turned_to_field(by) : by)
                  : last_pointed_.value_or(Cell{grid().x / 2, grid().y / 2}));
}

void CellPicker::steer_cursor(const KeyPress& key, Cell by, double now_ms) {
  move_cursor(by);
  repeat_ = Repeat{key.source(), by, now_ms + kFirstRepeatMs};
}

void CellPicker::act_at_cursor(const Binding& binding) {
  if (const std::optional<Cell> cell = cursor()) {
    controller_.point(binding, *cell);
  } else {
    move_cursor({});
  }
}

}  // namespace cellcade
