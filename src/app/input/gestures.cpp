#include "app/input/gestures.h"

#include <algorithm>
#include <cmath>

#include "app/input/keys.h"

namespace cellcade {
namespace {

constexpr float kSwipePixels = 18;
constexpr float kTapPixels = 10;
constexpr float kFlickPixels = 36;
constexpr float kFlickSpeed = 0.55F;
constexpr double kFlickMs = 90;  // from its last move to its lift
constexpr float kStickRadius = 36;
// A thumb cannot cross the whole field, so the paddle goes further than it does.
constexpr float kDragGain = 1.3F;

const Binding* find_binding(const Plan& plan, Face face) {
  const auto found = std::ranges::find(plan.bindings(), face, face_of);
  return found != plan.bindings().end() && found->seat == 0 ? &*found : nullptr;
}

// Returns whether there is such a binding.
bool tap(Arcade& arcade, const Binding* binding) {
  if (binding == nullptr) return false;
  press(arcade, "gesture", *binding);
  let_go(arcade, "gesture");
  return true;
}

bool tap(Arcade& arcade, Face face) {
  return tap(arcade, find_binding(arcade.session()->plan(), face));
}

void flick(Arcade& arcade, Gesture gesture) {
  const Bindings bindings = arcade.session()->plan().bindings();
  const auto found = std::ranges::find(bindings, gesture, &Binding::gesture);
  if (found != bindings.end()) tap(arcade, &*found);
}

void tap_action(Arcade& arcade) {
  if (!tap(arcade, Face::Label)) tap(arcade, Face::Stop);
}

void aim(Session& session, float value) {
  session.aim(*find_binding(session.plan(), Face::Aim), static_cast<int32_t>(value));
}

float within_axis(float value) { return std::clamp(value, 0.0F, float{kAxisRange}); }

}  // namespace

bool Gestures::follow(Arcade& arcade, const Pointer& pointer, Box field, float cell) {
  if (arcade.sheet() == Sheet::Editor && field.w > 0) return paint(*arcade.editor, pointer, field);
  if (!arcade.in_play() || field.w == 0) {
    if (pointer.source == finger_ && pointer.step >= Pointer::Step::Up) release_finger(arcade);
    if (pointer.finger && pointer.step == Pointer::Step::Down && arcade.session() != nullptr) {
      arcade.session()->note_press(arcade.clock.now);
    }
    return pointer.step == Pointer::Step::Up && arcade.end_demo();
  }
  Session& session = *arcade.session();
  const Scheme scheme = scheme_of(session.plan());
  if (!pointer.finger) {
    if (scheme != Scheme::Aim) return false;
    aim(session, within_axis((pointer.at.x - field.x) / field.w * kAxisRange));
    if (pointer.step == Pointer::Step::Down) tap_action(arcade);
    return true;
  }
  // These two would make a thumb that misses a button costly.
  if (scheme >= Scheme::Steps && !arcade.settings.is(Pref::Scheme, "gestures")) return false;
  if (pointer.step == Pointer::Step::Down) put_down(arcade, pointer);
  if (pointer.source != finger_) return pointer.step == Pointer::Step::Down;
  if (pointer.step == Pointer::Step::Up || pointer.step == Pointer::Step::Cancel) {
    lift(arcade, pointer, field);
    return true;
  }
  const Point by{pointer.at.x - last_.x, pointer.at.y - last_.y};
  const double took_ms =
      std::max(4.0, pointer.stamp_ms - std::exchange(last_ms_, pointer.stamp_ms));
  last_ = pointer.at;
  travelled_ += std::abs(by.x) + std::abs(by.y);
  speed_ = (speed_ + by.y / static_cast<float>(took_ms)) / 2;
  if (scheme == Scheme::Swipes) swipe(arcade, pointer.at);
  if (scheme == Scheme::Steps) step(arcade, pointer.at, by, std::clamp(cell, 18.0F, 40.0F));
  if (scheme == Scheme::Stick) tilt(arcade, pointer.at);
  // The finger moves the paddle from wherever it is, so it never has to cover it.
  aim_ = within_axis(aim_ + by.x * kDragGain / field.w * kAxisRange);
  if (scheme == Scheme::Aim && by.x != 0) aim(session, aim_);
  return true;
}

bool Gestures::paint(Editor& editor, const Pointer& pointer, Box field) {
  const auto index = [](float share, int32_t count) {
    return static_cast<int32_t>(
        std::floor(std::clamp(share, -1.0F, 2.0F) * static_cast<float>(count)));
  };
  const Cell cell{index((pointer.at.x - field.x) / field.w, editor.size().x),
                  index((pointer.at.y - field.y) / field.h, editor.size().y)};
  if (pointer.step == Pointer::Step::Down) {
    editor.end_stroke();
    finger_ = pointer.source;
    editor.cursor.reset();
    editor.begin_stroke(cell);
  }
  if (!editor.stroking() || pointer.source != finger_) return false;
  if (pointer.step != Pointer::Step::Cancel) editor.stroke_to(cell);
  if (pointer.step == Pointer::Step::Up || pointer.step == Pointer::Step::Cancel)
    editor.end_stroke();
  return true;
}

void Gestures::put_down(Arcade& arcade, const Pointer& pointer) {
  // The other thumb acts while the first one steers.
  if (!finger_.empty() && scheme_of(arcade.session()->plan()) == Scheme::Stick) {
    tap_action(arcade);
    return;
  }
  hold(arcade, true, Face::Label);
  *this = {};
  finger_ = pointer.source;
  anchor_ = last_ = pointer.at;
  last_ms_ = pointer.stamp_ms;
  aim_ = static_cast<float>(arcade.session()->run().world().status().aim);
}

void Gestures::release_finger(Arcade& arcade) {
  finger_.clear();
  for (const bool upright : {false, true}) hold(arcade, upright, Face::Label);
}

void Gestures::lift(Arcade& arcade, const Pointer& pointer, Box field) {
  release_finger(arcade);
  if (pointer.step == Pointer::Step::Cancel) return;
  const Scheme scheme = scheme_of(arcade.session()->plan());
  const bool tapped = travelled_ < kTapPixels;
  if (scheme != Scheme::Steps) {
    if (tapped) tap_action(arcade);
  } else if (tapped) {
    const bool left = pointer.at.x < field.centre().x;
    if (!tap(arcade, left ? Face::Anticlockwise : Face::Clockwise)) {
      tap(arcade, left ? Face::Clockwise : Face::Anticlockwise);
    }
  } else if (std::abs(stroke_) >= kFlickPixels && pointer.stamp_ms - last_ms_ <= kFlickMs &&
             (stroke_ < 0 || speed_ >= kFlickSpeed)) {
    flick(arcade, stroke_ > 0 ? Gesture::FlickDown : Gesture::FlickUp);
  }
}

// Face::Label holds nothing.
void Gestures::hold(Arcade& arcade, bool upright, Face face) {
  if (std::exchange(held_[upright ? 1 : 0], face) == face) return;
  const std::string_view source = upright ? "lean upright" : "lean sideways";
  const Binding* binding = is_arrow(face) ? find_binding(arcade.session()->plan(), face) : nullptr;
  let_go(arcade, source);
  if (binding != nullptr) press(arcade, source, *binding);
}

// One stroke can make several turns: each time it has gone far enough in a new direction.
void Gestures::swipe(Arcade& arcade, Point to) {
  const Point by{to.x - anchor_.x, to.y - anchor_.y};
  const float across = std::abs(by.x);
  const float along = std::abs(by.y);
  if (std::max(across, along) < kSwipePixels) return;
  anchor_ = to;
  // A stroke near the diagonal would otherwise zigzag.
  if (swiped_ != Face::Label && std::max(across, along) < 2 * std::min(across, along)) return;
  const Face sideways = by.x < 0 ? Face::Left : Face::Right;
  const Face upright = by.y < 0 ? Face::Up : Face::Down;
  const Face face = across > along ? sideways : upright;
  if (std::exchange(swiped_, face) != face) tap(arcade, face);
}

void Gestures::step(Arcade& arcade, Point to, Point by, float cell) {
  if (std::abs(by.y) > std::abs(by.x)) {
    stroke_ = (stroke_ * by.y > 0 ? stroke_ : 0) + by.y;
    // A thumb drifts sideways as it flicks, which must not move the piece.
    anchor_.x += by.x;
  }
  for (int32_t most = 20; most > 0 && std::abs(to.x - anchor_.x) >= cell; --most) {
    const bool left = to.x < anchor_.x;
    anchor_.x += left ? -cell : cell;
    stroke_ = 0;
    tap(arcade, left ? Face::Left : Face::Right);
  }
  hold(arcade, true, stroke_ >= 1.5F * cell ? Face::Down : Face::Label);
}

void Gestures::tilt(Arcade& arcade, Point to) {
  // The centre trails the thumb, so that turning round is always a short move.
  anchor_.x = std::clamp(anchor_.x, to.x - kStickRadius, to.x + kStickRadius);
  anchor_.y = std::clamp(anchor_.y, to.y - kStickRadius, to.y + kStickRadius);
  const float across = std::abs(to.x - anchor_.x);
  const float along = std::abs(to.y - anchor_.y);
  const bool diagonals = find_binding(arcade.session()->plan(), Face::UpLeft) != nullptr;
  const float least = std::max(kTapPixels, std::max(across, along) * (diagonals ? 0.45F : 1));
  const Face sideways = to.x < anchor_.x ? Face::Left : Face::Right;
  const Face upright = to.y < anchor_.y ? Face::Up : Face::Down;
  hold(arcade, false, across >= least ? sideways : Face::Label);
  hold(arcade, true, along >= least && (diagonals || along > across) ? upright : Face::Label);
}

}  // namespace cellcade
