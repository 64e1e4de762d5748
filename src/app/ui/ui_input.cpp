#include "app/ui/ui_input.h"

#include <imgui.h>

#include <algorithm>
#include <cfloat>
#include <cmath>

#include "app/ui/boxes.h"

namespace cellcade {
namespace {

// A press that has moved this far is a drag.
constexpr float kSlop = 10;
// One notch of ImGui's wheel scrolls five lines of the body's font.
constexpr float kPixelsPerNotch = 95;
// A finger that has rested for this long before it lifts has not flicked.
constexpr double kFlickMs = 80;

}  // namespace

bool UiInput::owns(int64_t pointer_id) const {
  return (press_ && press_->pointer == pointer_id) ||
         std::ranges::count(second_presses_, pointer_id, &SecondPress::pointer) > 0;
}

bool UiInput::follow(const Pointer& pointer) {
  if (pointer.kind == PointerKind::RightButton) return false;
  const bool is_first = !press_ || press_->pointer == pointer.id;
  if (pointer.step == PointerStep::Down && is_first) {
    press(pointer);
  } else if (!press_ || press_->pointer != pointer.id) {
    follow_second(pointer);
  } else if (pointer.ends()) {
    const Press ended = *press_;
    press_.reset();
    lift(ended, pointer);
  } else {
    drag(*press_, pointer);
  }
  return press_ && (press_->drag == Drag::Widget || press_->drag == Drag::Scroll);
}

void UiInput::press(const Pointer& pointer) {
  cancel();
  Press press{pointer.id, pointer.at, pointer.at, pointer.stamp_ms};
  const Twin* twin = twins_.at(pointer.at);
  const bool on_slider = twin != nullptr && twin->role == Role::Slider;
  const Box area = scrolling_.box();
  const bool on_scrollbar =
      contains(area, pointer.at) && pointer.at.x > area.right() - kScrollbarWidth;
  if (pointer.is_finger()) {
    press.held_back = on_slider || on_scrollbar;
  } else if (on_slider || on_scrollbar) {
    press.drag = Drag::Widget;
  }
  // A finger that catches gliding content only stops it.
  if (scrolling_.gliding() && contains(area, pointer.at)) press.drag = Drag::Scroll;
  scrolling_.stop();
  press.top = scrolling_.top();
  if (!press.held_back && press.drag != Drag::Scroll) queue_.push_back({pointer.at, true});
  press_ = press;
}

void UiInput::drag(Press& press, const Pointer& pointer) {
  if (press.drag == Drag::Undecided) decide(press, pointer);
  const float by = press.last.y - pointer.at.y;
  const double took_ms = std::max(4.0, pointer.stamp_ms - press.last_ms);
  press.last = pointer.at;
  press.last_ms = pointer.stamp_ms;
  if (press.drag == Drag::Scroll) {
    press.speed = (press.speed + by / static_cast<float>(took_ms)) / 2;
    press.top += by;
    scrolling_.move_to(press.top);
  } else if (press.drag != Drag::Abandoned && !press.held_back) {
    // Of several moves before one pass, only the last matters.
    if (queue_.size() > 1 && queue_.back().down) queue_.pop_back();
    queue_.push_back({pointer.at, true});
  }
}

void UiInput::decide(Press& press, const Pointer& pointer) {
  const float across = std::abs(pointer.at.x - press.start.x);
  const float upward = press.start.y - pointer.at.y;
  if (std::max(across, std::abs(upward)) < kSlop) return;
  if (across > std::abs(upward)) {
    if (!std::exchange(press.held_back, false)) return;
    queue_.push_back({press.start, true});
    press.drag = Drag::Widget;
    return;
  }
  const bool in_area = contains(scrolling_.box(), press.start);
  const bool scrolls = in_area && scrolling_.can_move(upward);
  // Pulling at a list that is at its end is no press either.
  const bool pulls = in_area && scrolling_.can_move(-upward);
  if (!scrolls && !pulls && !press.held_back) return;
  let_go_unclicked();
  press.drag = scrolls ? Drag::Scroll : Drag::Abandoned;
}

void UiInput::lift(Press press, const Pointer& pointer) {
  if (press.drag == Drag::Scroll) {
    const bool flicked = pointer.step == PointerStep::Up && pointer.is_finger() &&
                         pointer.stamp_ms - press.last_ms < kFlickMs;
    if (flicked) scrolling_.fling(press.speed, pointer.stamp_ms);
  } else if (press.drag == Drag::Widget) {
    queue_.push_back({pointer.step == PointerStep::Up ? pointer.at : press.last, false});
  } else if (pointer.step == PointerStep::Cancel || press.drag == Drag::Abandoned) {
    let_go_unclicked();
  } else {
    if (press.held_back) queue_.push_back({pointer.at, true});
    queue_.push_back({pointer.at, false});
  }
  // A finger leaves nothing behind that could keep a button lit.
  if (pointer.is_finger()) queue_.emplace_back();
}

// ImGui clicks whatever its mouse is released over, so it is released over nothing.
void UiInput::let_go_unclicked() { queue_.emplace_back(); }

void UiInput::follow_second(const Pointer& pointer) {
  const Twin* twin = twins_.at(pointer.at);
  const uint32_t id = twin != nullptr && twin->role != Role::Slider ? twin->id : 0;
  if (pointer.step == PointerStep::Down) second_presses_.push_back({pointer.id, id});
  const auto found = std::ranges::find(second_presses_, pointer.id, &SecondPress::pointer);
  if (!pointer.ends() || found == second_presses_.end()) return;
  if (pointer.step == PointerStep::Up && id != 0 && found->twin == id) activate({id});
  second_presses_.erase(found);
}

void UiInput::cancel() {
  if (!press_) return;
  const Press ended = *press_;
  press_.reset();
  lift(ended, {.step = PointerStep::Cancel, .kind = PointerKind::Finger, .at = ended.last});
}

void UiInput::discard() {
  queue_.clear();
  activation_.reset();
}

void UiInput::hover(Point at) {
  if (!press_) hover_ = at;
}

bool UiInput::wheel(Point at, float by) {
  if (press_ || !contains(scrolling_.box(), at) || !scrolling_.can_move(by)) return false;
  scrolling_.stop();
  queue_.push_back({at, false, -by / kPixelsPerNotch});
  return true;
}

bool UiInput::focus(uint32_t id) {
  focused_ = id;
  const Twin* twin = twins_.find(id);
  // A press gives its button the focus too, which must not move the button from under the pointer.
  if (twin == nullptr || !twin->scrolls || press_) return false;
  scrolling_.reveal(twins_.screen_box(*twin));
  return true;
}

void UiInput::begin_pass() {
  ImGuiIO& io = ImGui::GetIO();
  const std::optional<Point> hover = std::exchange(hover_, std::nullopt);
  if (queue_.empty()) {
    if (hover) io.AddMousePosEvent(hover->x, hover->y);
    return;
  }
  const MouseState state = queue_.front();
  queue_.pop_front();
  const Point at = state.at.value_or(Point{-FLT_MAX, -FLT_MAX});
  io.AddMousePosEvent(at.x, at.y);
  io.AddMouseButtonEvent(ImGuiMouseButton_Left, state.down);
  io.AddMouseWheelEvent(0, state.wheel);
}

std::optional<Activation> UiInput::take(uint32_t id) {
  if (!activation_ || activation_->id != id) return std::nullopt;
  return std::exchange(activation_, std::nullopt);
}

}  // namespace cellcade
