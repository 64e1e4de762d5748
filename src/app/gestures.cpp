#include "app/gestures.h"

#include <algorithm>
#include <cmath>

#include "app/keys.h"

namespace cellcade {
namespace {

constexpr float kSwipePixels = 18;
constexpr float kTapPixels = 10;
// A thumb cannot cross the whole field, so the paddle goes further than it does.
constexpr float kDragGain = 1.3F;

const Binding* with_face(const Arcade& arcade, Face face) {
  for (const Binding& binding : arcade.session()->plan().bindings()) {
    if (binding.face == face && binding.seat == 0) return &binding;
  }
  return nullptr;
}

void tap(Arcade& arcade, const Binding* binding) {
  if (binding == nullptr) return;
  press(arcade, "gesture", *binding);
  key_up(arcade, "gesture");
}

float within_axis(float value) { return std::clamp(value, 0.0F, float{kAxisRange}); }

}  // namespace

bool Gestures::follow(Arcade& arcade, const Pointer& pointer, Box field) {
  if (arcade.sheet() == Sheet::Editor) return paint(*arcade.editor, pointer, field);
  Session* session = arcade.session();
  if (session == nullptr || !session->running()) return false;
  if (pointer.finger) return follow_finger(arcade, pointer, field);
  const Binding* axis = with_face(arcade, Face::Aim);
  if (axis == nullptr) return false;
  session->aim(*axis,
               static_cast<int32_t>(within_axis((pointer.at.x - field.x) / field.w * kAxisRange)));
  if (pointer.step == Pointer::Step::Down) tap(arcade, with_face(arcade, Face::Label));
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

bool Gestures::follow_finger(Arcade& arcade, const Pointer& pointer, Box field) {
  Session& session = *arcade.session();
  const Binding* axis = with_face(arcade, Face::Aim);
  if (pointer.step == Pointer::Step::Down) {
    finger_ = pointer.source;
    anchor_ = pointer.at;
    travelled_ = 0;
    swiped_ = Face::Label;
    aim_ = static_cast<float>(session.run().world().status().aim);
  }
  if (pointer.source != finger_) return false;
  if (pointer.step == Pointer::Step::Up || pointer.step == Pointer::Step::Cancel) {
    finger_.clear();
    const bool tapped = pointer.step == Pointer::Step::Up && travelled_ < kTapPixels;
    if (axis != nullptr && tapped) tap(arcade, with_face(arcade, Face::Label));
  } else if (axis != nullptr) {
    // The finger moves the paddle from wherever it is, so it never has to cover it.
    const float moved = pointer.at.x - std::exchange(anchor_, pointer.at).x;
    travelled_ += std::abs(moved);
    aim_ = within_axis(aim_ + moved * kDragGain / field.w * kAxisRange);
    if (moved != 0) session.aim(*axis, static_cast<int32_t>(aim_));
  } else if (session.plan().mode->swipes) {
    swipe(arcade, pointer.at);
  }
  return true;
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
  if (std::exchange(swiped_, face) != face) tap(arcade, with_face(arcade, face));
}

}  // namespace cellcade
