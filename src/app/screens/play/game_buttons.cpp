#include "app/screens/play/game_buttons.h"

#include <cmath>

#include "game/seats.h"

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

void GameButtons::draw(Ui& ui, const PadLayout& layout, Controls taught) {
  layout_ = layout;
  for (const uint8_t seat : {0, 1}) {
    if (layout.sticks[seat].w > 0) draw_stick(ui, seat);
    if (!layout.for_two) continue;
    Box corner = layout.thumbs[seat];
    ui.draw_lettering(cut_top(corner, kSeatLabel), seat_name(seat, {}, true),
                      {kCaption.size, Ink::Text, true}, Ink::None, 1);
  }
  if (layout.zone.w > 0) draw_zone(ui, controller_.session().world().status().aim);
  for (const PadLayout::Key& key : layout.keys) draw_key(ui, key, taught);
}

void GameButtons::draw_key(Ui& ui, const PadLayout::Key& key, Controls taught) {
  const LiveSession& session = controller_.session();
  const Info& info = session.plan().info();
  // A button looks like what the player sees, and is known to programs by what it presses.
  const Binding& shown = session.controls_plan().bindings()[key.binding];
  const Binding& pressed = *controller_.in_field(&shown);
  const bool has_stick = layout_.sticks[shown.seat].w > 0;
  const Viewer owner = layout_.for_two ? Viewer(shown.seat) : session.viewer();
  const bool charges = has_stick && shown.gesture == Gesture::Tap;
  if (ui.at(key.box).game_button(
          {.label = shown.label,
           .name =
               join(" · ", shown.seat == 0 ? Message() : tr("P%1", shown.seat + 1), shown.label),
           .icon = icon_of(shown),
           .control = concat(shown.seat == 0 ? "" : "2:", control_ids(info, pressed)),
           .accent = accent_of(info),
           .held = session.is_held(pressed),
           .round = has_stick,
           .unseen = has_stick && shown.is_arrow(),
           .charge = charges ? session.world().status(owner).charge : std::nullopt})) {
    controller_.tap(shown);
  }
  if (!has_stick && (shown.controls & taught) != 0) {
    ui.draw_panel(key.box.inset(1), 17, Ink::None, Ink::Text);
  }
}

void GameButtons::draw_stick(Ui& ui, uint8_t seat) const {
  const Box stick = layout_.sticks[seat];
  const std::optional<StickFinger>& finger = on_sticks_[seat];
  const float radius = stick.w / 2;
  ui.draw_glass(stick, radius);
  for (const Cell way : {kArrowLeft, kArrowRight, kArrowUp, kArrowDown}) {
    ui.draw_icon(arrow_icon(way), stick.centre() + point_of(way) * (radius - 15), 14, Ink::Dim);
  }
  const bool held = finger && controller_.held().find(finger_source(finger->id)) != nullptr;
  const Point lean = held ? finger->lean : Point{};
  const Point knob = stick.centre() + normalised(lean) * std::min(length_of(lean), radius * 0.56F);
  const Ink ink = held ? accent_of(controller_.session().plan().info()) : Ink::Text;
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
  const Ink accent = accent_of(controller_.session().plan().info());
  ui.draw_ground(box_around(grip, kGrip, 32), 16, accent);
  for (const Cell way : {kArrowLeft, kArrowRight}) {
    ui.draw_icon(arrow_icon(way), grip + point_of(way) * 14, 14, ui.palette().label_on(accent));
  }
}

bool GameButtons::covers(Point point) const {
  const auto is_under = [point](const PadLayout::Key& key) { return contains(key.box, point); };
  return contains(layout_.sticks[0], point) || contains(layout_.sticks[1], point) ||
         std::ranges::any_of(layout_.keys, is_under);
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
    nearest = &controller_.session().controls_plan().bindings()[binding];
  }
  return nearest;
}

// Each of the eight directions has an eighth of the circle.
const Binding* GameButtons::binding_for_lean(Point lean, uint8_t seat) const {
  if (length_of(lean) < kDeadZone) return nullptr;
  const Point way = normalised(lean);
  const auto step = [](float part) { return (part > 0.383F ? 1 : 0) - (part < -0.383F ? 1 : 0); };
  return controller_.arrow({step(way.x), step(way.y)}, seat);
}

void GameButtons::press(std::string_view source, const Binding* binding) {
  controller_.press(source, binding);
  if (binding != nullptr) app_.announcer.vibrate(8);
}

// Returns the seat whose stick the pointer holds, if it holds one.
std::optional<uint8_t> GameButtons::follow_sticks(const Pointer& pointer) {
  std::optional<uint8_t> held;
  for (const uint8_t seat : {0, 1}) {
    const Box stick = layout_.sticks[seat];
    std::optional<StickFinger>& finger = on_sticks_[seat];
    if (pointer.step == PointerStep::Down) {
      if (finger && finger->id == pointer.id) finger.reset();
      // A button that stands close to the stick keeps the presses that are right on it.
      const Binding* nearest = binding_at(pointer.at);
      const bool means_stick = nearest == nullptr || (nearest->is_arrow() && nearest->seat == seat);
      if (stick.w > 0 && distance_from(stick, pointer.at) < kReach && means_stick) {
        finger = StickFinger{pointer.id, {}};
      }
    }
    if (!finger || finger->id != pointer.id) continue;
    finger->lean = pointer.at - stick.centre();
    held = seat;
  }
  return held;
}

bool GameButtons::follow(const Pointer& pointer, bool may_scroll) {
  const std::string source = finger_source(pointer.id);
  const bool down = pointer.step == PointerStep::Down;
  const std::optional<uint8_t> stick = follow_sticks(pointer);
  const Binding* under =
      stick ? binding_for_lean(pointer.at - layout_.sticks[*stick].centre(), *stick)
            : binding_at(pointer.at);
  if (down) {
    // A thumb near a game button means that button, whatever else lies there. A mouse is aimed.
    const bool aimed_elsewhere = !pointer.is_finger() && !covers(pointer.at);
    if ((under == nullptr && !stick) || aimed_elsewhere ||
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
