#include "app/input/gestures.h"

#include <algorithm>
#include <cmath>

namespace cellcade {
namespace {

constexpr float kSwipePixels = 18;
constexpr float kTapPixels = 10;
constexpr float kFlickPixels = 36;
constexpr float kFlickSpeed = 0.55F;
constexpr double kFlickMs = 90;  // A flick lifts this soon after its last move.
constexpr float kStickRadius = 36;
// A thumb cannot cross the whole field, so the axis goes further than the thumb does.
constexpr float kDragGain = 1.3F;

float within_axis(float value) { return std::clamp(value, 0.0F, float{kAxisRange}); }

int32_t sign_of(float value) { return value < 0 ? -1 : 1; }

}  // namespace

bool Gestures::follow(const Pointer& pointer, Box field, float cell) {
  // Where there is time to think, the mouse can swipe as a finger does.
  const bool mouse_swipes = scheme() == TouchScheme::Swipes && turn_based();
  if (!pointer.is_finger() && !mouse_swipes) return follow_mouse(pointer, field);
  if (pointer.step == PointerStep::Down) put_down(pointer);
  if (!stroke_ || stroke_->finger != pointer.id) return pointer.step == PointerStep::Down;
  if (pointer.ends()) {
    const Stroke ended = *stroke_;
    stroke_.reset();
    lift(ended, pointer, field);
  } else {
    move(*stroke_, pointer, field, cell);
  }
  return true;
}

bool Gestures::follow_mouse(const Pointer& pointer, Box field) {
  if (scheme() != TouchScheme::Aim || pointer.kind == PointerKind::RightButton) return false;
  const bool clicks = pointer.step == PointerStep::Down;
  if (!clicks && !controller_.session().running()) return false;
  aim(within_axis((pointer.at.x - field.x) / field.w * kAxisRange));
  if (clicks) tap(Gesture::Tap);
  return true;
}

void Gestures::put_down(const Pointer& pointer) {
  // The other thumb acts while the first one steers.
  if (stroke_ && stroke_->finger != pointer.id && scheme() == TouchScheme::Stick) {
    tap(Gesture::Tap);
    return;
  }
  lean({});
  const auto aim = static_cast<float>(controller_.session().world().status().aim);
  stroke_ = Stroke{pointer.id, pointer.at, pointer.at, pointer.stamp_ms, aim};
}

void Gestures::move(Stroke& stroke, const Pointer& pointer, Box field, float cell) {
  const Point by{pointer.at.x - stroke.last.x, pointer.at.y - stroke.last.y};
  const double took_ms =
      std::max(4.0, pointer.stamp_ms - std::exchange(stroke.last_ms, pointer.stamp_ms));
  stroke.last = pointer.at;
  stroke.travelled += std::abs(by.x) + std::abs(by.y);
  stroke.speed = (stroke.speed + by.y / static_cast<float>(took_ms)) / 2;
  if (scheme() == TouchScheme::Swipes) swipe(stroke, pointer.at);
  if (scheme() == TouchScheme::Steps) step(stroke, pointer.at, by, std::clamp(cell, 18.0F, 40.0F));
  if (scheme() == TouchScheme::Stick) tilt(stroke, pointer.at);
  if (scheme() == TouchScheme::Aim && by.x != 0) {
    // The finger moves the axis from wherever it stands, so it never has to cover the paddle.
    stroke.aim = within_axis(stroke.aim + by.x * kDragGain / field.w * kAxisRange);
    controller_.session().begin();
    aim(stroke.aim);
  }
}

void Gestures::lift(Stroke stroke, const Pointer& pointer, Box field) {
  lean({});
  if (pointer.step == PointerStep::Cancel) return;
  // The quickest flick may be over before any move of it is reported.
  if (scheme() == TouchScheme::Swipes) swipe(stroke, pointer.at);
  if (stroke.travelled < kTapPixels) {
    // A mode that has a tap for only one side takes it from both.
    const bool left = pointer.at.x < field.centre().x;
    const Gesture near = left ? Gesture::TapLeft : Gesture::TapRight;
    const Gesture far = left ? Gesture::TapRight : Gesture::TapLeft;
    if (!tap(near) && !tap(far)) tap(Gesture::Tap);
  } else if (std::abs(stroke.straight) >= kFlickPixels &&
             pointer.stamp_ms - stroke.last_ms <= kFlickMs &&
             (stroke.straight < 0 || stroke.speed >= kFlickSpeed)) {
    tap(stroke.straight > 0 ? Gesture::FlickDown : Gesture::FlickUp);
  }
}

// One stroke can make several turns: one each time that it has gone far enough in a new direction.
// In a turn-based game it makes only one, since a thumb that curls as it lifts would cost a move.
void Gestures::swipe(Stroke& stroke, Point to) {
  const Point by{to.x - stroke.anchor.x, to.y - stroke.anchor.y};
  const float across = std::abs(by.x);
  const float along = std::abs(by.y);
  if (std::max(across, along) < kSwipePixels || (turn_based() && stroke.swiped != Cell{})) return;
  stroke.anchor = to;
  // A stroke near the diagonal would otherwise zigzag.
  if (stroke.swiped != Cell{} && std::max(across, along) < 2 * std::min(across, along)) return;
  const Cell direction = across > along ? Cell{sign_of(by.x), 0} : Cell{0, sign_of(by.y)};
  if (std::exchange(stroke.swiped, direction) != direction) tap_arrow(direction);
}

void Gestures::step(Stroke& stroke, Point to, Point by, float cell) {
  if (std::abs(by.y) > std::abs(by.x)) {
    stroke.straight = (stroke.straight * by.y > 0 ? stroke.straight : 0) + by.y;
    // A thumb drifts sideways as it flicks, which must not move the piece.
    stroke.anchor.x += by.x;
  }
  for (int32_t most = 20; most > 0 && std::abs(to.x - stroke.anchor.x) >= cell; --most) {
    const int32_t way = sign_of(to.x - stroke.anchor.x);
    stroke.anchor.x += static_cast<float>(way) * cell;
    stroke.straight = 0;
    tap_arrow({way, 0});
  }
  lean({0, stroke.straight >= 1.5F * cell ? 1 : 0});
}

void Gestures::tilt(Stroke& stroke, Point to) {
  // The stick's centre trails the thumb, so that turning round is always a short move.
  stroke.anchor.x = std::clamp(stroke.anchor.x, to.x - kStickRadius, to.x + kStickRadius);
  stroke.anchor.y = std::clamp(stroke.anchor.y, to.y - kStickRadius, to.y + kStickRadius);
  const float across = std::abs(to.x - stroke.anchor.x);
  const float along = std::abs(to.y - stroke.anchor.y);
  const bool diagonals = controller_.arrow({-1, -1}) != nullptr;
  const float least = std::max(kTapPixels, std::max(across, along) * (diagonals ? 0.45F : 1));
  const bool upright = along >= least && (diagonals || along > across);
  lean({across >= least ? sign_of(to.x - stroke.anchor.x) : 0,
        upright ? sign_of(to.y - stroke.anchor.y) : 0});
}

void Gestures::lean(Cell direction) {
  const Cell before = std::exchange(leaning_, direction);
  const auto change = [&](std::string_view source, Cell from, Cell to) {
    if (from == to) return;
    controller_.release(source);
    if (const Binding* binding = controller_.arrow(to)) controller_.press(source, binding);
  };
  change("lean sideways", {before.x, 0}, {direction.x, 0});
  change("lean upright", {0, before.y}, {0, direction.y});
}

void Gestures::aim(float value) {
  const Binding* axis =
      controller_.find_binding([](const Binding& it) { return it.offer == Offer::Pointer; });
  if (axis != nullptr) controller_.session().aim(*axis, static_cast<int32_t>(value));
}

// Returns whether the mode has a binding for the gesture.
bool Gestures::tap(Gesture gesture) {
  const Binding* binding = controller_.binding_for(gesture);
  if (binding != nullptr) controller_.tap(*binding);
  return binding != nullptr;
}

void Gestures::tap_arrow(Cell direction) {
  if (const Binding* binding = controller_.arrow(direction)) controller_.tap(*binding);
}

}  // namespace cellcade
