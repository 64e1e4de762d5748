#include "app/screens/play/game_buttons.h"

#include <cmath>

namespace cellcade {
namespace {

// A thumb in the gap between two buttons, or this far past the edge, holds the nearest.
constexpr float kReach = 14;

constexpr float kNearMiss = 32;
// A thumb this close to the stick's centre points nowhere.
constexpr float kDeadZone = 12;

float distance_from(Box box, Point point) {
  return length_of({std::max({box.x - point.x, 0.0F, point.x - box.right()}),
                    std::max({box.y - point.y, 0.0F, point.y - box.bottom()})});
}

}  // namespace

void GameButtons::draw(Ui& ui, const PadLayout& layout, const Status& status, Controls taught) {
  layout_ = layout;
  const LocalSession& session = controller_.session();
  const Info& info = session.plan().info();
  const bool has_stick = layout.stick.w > 0;
  if (has_stick) draw_stick(ui);
  if (layout.zone.w > 0) draw_zone(ui, status.aim);
  for (const PadLayout::Key& key : layout.keys) {
    // A button looks like what the player sees, and is known to programs by what it presses.
    const Binding& shown = session.plan().bindings()[key.binding];
    const Binding& pressed = *controller_.in_field(&shown);
    if (ui.at(key.box).game_button({.label = shown.label,
                                    .icon = icon_of(shown),
                                    .control = control_ids(info, pressed),
                                    .accent = info.accent,
                                    .held = session.is_held(pressed),
                                    .round = has_stick,
                                    .unseen = has_stick && shown.is_arrow(),
                                    .charge = has_stick && shown.gesture == Gesture::Tap
                                                  ? status.charge
                                                  : std::nullopt})) {
      controller_.tap(shown);
    }
    if (!has_stick && (shown.controls & taught) != 0)
      ui.draw_panel(key.box.inset(1), 17, Ink::None, Ink::Text);
  }
}

void GameButtons::draw_stick(Ui& ui) const {
  const Box stick = layout_.stick;
  const float radius = stick.w / 2;
  ui.draw_glass(stick, radius);
  for (const Cell way : {kArrowLeft, kArrowRight, kArrowUp, kArrowDown}) {
    ui.draw_icon(arrow_icon(way), stick.centre() + point_of(way) * (radius - 15), 14, Ink::Dim);
  }
  const bool held = on_stick_ && controller_.held().find(finger_source(on_stick_->id)) != nullptr;
  const Point lean = held ? on_stick_->lean : Point{};
  const Point knob = stick.centre() + normalised(lean) * std::min(length_of(lean), radius * 0.56F);
  const Ink ink = held ? controller_.session().plan().info().accent : Ink::Text;
  ui.draw_panel(box_around(knob, radius * 0.84F, radius * 0.84F), radius, ink);
}

// The grip follows the axis, to show what a drag here does.
void GameButtons::draw_zone(Ui& ui, int32_t aim) const {
  constexpr float kGrip = 64;
  Box zone = layout_.zone;
  ui.draw_glass(zone, 18);
  ui.at(cut_bottom(zone, 30).inset(4)).text(tr("Drag here"), kNote, Align::Centre);
  const Box track = centred(zone, zone.w - 2 * kGrip, 4).moved({0, 6});
  ui.draw_ground(track, 2, Ink::Line);
  const Point grip = track.at(static_cast<float>(aim) / kAxisRange, 0.5F);
  ui.draw_ground(box_around(grip, kGrip, 32), 16, controller_.session().plan().info().accent);
  for (const Cell way : {kArrowLeft, kArrowRight}) {
    ui.draw_icon(arrow_icon(way), grip + point_of(way) * 14, 14, Ink::OnAccent);
  }
}

bool GameButtons::covers(Point point) const {
  const auto is_under = [point](const PadLayout::Key& key) { return contains(key.box, point); };
  return contains(layout_.stick, point) || std::ranges::any_of(layout_.keys, is_under);
}

bool GameButtons::is_near_miss(Point point) const {
  return std::ranges::any_of(layout_.keys, [point](const PadLayout::Key& key) {
    return distance_from(key.box, point) < kNearMiss;
  });
}

const Binding* GameButtons::binding_at(Point point) const {
  if (contains(layout_.zone, point)) return nullptr;
  const Binding* nearest = nullptr;
  float shortest = kReach;
  for (const auto& [binding, box] : layout_.keys) {
    const float distance = distance_from(box, point);
    if (distance >= shortest) continue;
    shortest = distance;
    nearest = &controller_.session().plan().bindings()[binding];
  }
  return nearest;
}

// Each of the eight directions has an eighth of the circle.
const Binding* GameButtons::binding_for_lean(Point lean) const {
  if (length_of(lean) < kDeadZone) return nullptr;
  const Point way = normalised(lean);
  const auto step = [](float part) { return (part > 0.383F ? 1 : 0) - (part < -0.383F ? 1 : 0); };
  return controller_.arrow({step(way.x), step(way.y)});
}

void GameButtons::press(std::string_view source, const Binding* binding) {
  controller_.press(source, binding);
  if (binding != nullptr) app_.announcer.vibrate(8);
}

bool GameButtons::follow(const Pointer& pointer, bool may_scroll) {
  const std::string source = finger_source(pointer.id);
  const bool down = pointer.step == PointerStep::Down;
  if (down && layout_.stick.w > 0 && distance_from(layout_.stick, pointer.at) < kReach) {
    on_stick_ = StickFinger{pointer.id, {}};
  } else if (down && on_stick_ && on_stick_->id == pointer.id) {
    on_stick_.reset();
  }
  const Binding* under = binding_at(pointer.at);
  const bool holds_stick = on_stick_ && on_stick_->id == pointer.id;
  if (holds_stick) {
    on_stick_->lean = pointer.at - layout_.stick.centre();
    under = binding_for_lean(on_stick_->lean);
  }
  if (down) {
    // A thumb near a game button means that button, whatever else lies there. A mouse is aimed.
    const bool aimed_elsewhere = !pointer.is_finger() && !covers(pointer.at);
    if ((under == nullptr && !holds_stick) || aimed_elsewhere ||
        pointer.kind == PointerKind::RightButton) {
      return false;
    }
    press(source, may_scroll && pointer.is_finger() ? nullptr : under);
    return true;
  }
  const HeldInput* held = controller_.held().find(source);
  if (held == nullptr) return false;
  const bool waits = may_scroll && held->binding == nullptr;
  if (pointer.step == (waits ? PointerStep::Up : PointerStep::Move) && under != held->binding) {
    press(source, under);
  }
  if (pointer.ends()) controller_.release(source);
  return true;
}

}  // namespace cellcade
