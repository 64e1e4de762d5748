#include "app/screens/play/game_buttons.h"

#include <cmath>

namespace cellcade {
namespace {

// A thumb in the gap between two buttons, or this far past the edge, holds the nearest.
constexpr float kReach = 14;

}  // namespace

void GameButtons::draw(Ui& ui, const PadLayout& layout) {
  layout_ = layout;
  const LocalSession& session = controller_.session();
  const Info& info = session.plan().info();
  for (const PadLayout::Key& key : layout.keys) {
    const Binding& binding = session.plan().bindings()[key.binding];
    const Ink accent = session.is_held(binding) ? info.accent : Ink::None;
    if (ui.at(key.box).game_button(binding, control_ids(info, binding), accent)) {
      controller_.tap(binding);
    }
  }
}

const Binding* GameButtons::binding_at(Point point) const {
  const Binding* nearest = nullptr;
  float shortest = kReach;
  for (const auto& [binding, box] : layout_.keys) {
    const float distance = std::hypot(std::max({box.x - point.x, 0.0F, point.x - box.right()}),
                                      std::max({box.y - point.y, 0.0F, point.y - box.bottom()}));
    if (distance >= shortest) continue;
    shortest = distance;
    nearest = &controller_.session().plan().bindings()[binding];
  }
  return nearest;
}

void GameButtons::press(std::string_view source, const Binding* binding) {
  controller_.press(source, binding);
  if (binding != nullptr) app_.announcer.vibrate(8);
}

bool GameButtons::follow(const Pointer& pointer, bool may_scroll) {
  const std::string source = finger_source(pointer.id);
  const Binding* under = binding_at(pointer.at);
  if (pointer.step == PointerStep::Down) {
    // A thumb near a game button means that button, whatever else lies there. A mouse is aimed.
    const auto is_under = [&](const PadLayout::Key& key) { return contains(key.box, pointer.at); };
    const bool aimed_elsewhere =
        !pointer.is_finger() && std::ranges::none_of(layout_.keys, is_under);
    if (under == nullptr || aimed_elsewhere || pointer.kind == PointerKind::RightButton) {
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
