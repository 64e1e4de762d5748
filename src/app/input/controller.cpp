#include "app/input/controller.h"

namespace cellcade {

const Binding* Controller::binding_for(const KeyPress& key) const {
  const Plan& plan = session_.controls_plan();
  for (const Bindable& entry : keymap_of(plan, settings_)) {
    const bool other_seats_pad =
        key.on_pad() && plan.has_two_sets_of_controls() && entry.seat() != key.pad % kMaxSeats;
    if (entry.binding != nullptr && !other_seats_pad && key.is(entry.keys)) return entry.binding;
  }
  return nullptr;
}

const Binding* Controller::binding_for(Gesture gesture) const {
  return find_binding([gesture](const Binding& it) { return it.gesture == gesture; });
}

const Binding* Controller::arrow(Cell direction, uint8_t seat) const {
  return find_binding(
      [direction](const Binding& it) { return it.is_arrow() && it.direction == direction; }, seat);
}

// A direction that is still held goes on meaning the same way on screen.
void Controller::set_turned(bool turned) {
  if (std::exchange(turned_, turned) == turned) return;
  session_.let_go_of_all();
  hold_arrows_again();
}

const Binding* Controller::in_field(const Binding* shown) const {
  if (!turned_ || !shown->is_arrow()) return shown;
  for (const Binding& other : session_.controls_plan().bindings()) {
    if (other.seat == shown->seat && other.direction == turned_to_field(shown->direction)) {
      return &other;
    }
  }
  return shown;
}

void Controller::hold(std::string_view source, const Binding& binding) {
  if (binding.offer != Offer::PauseMenu) session_.begin();
  session_.hold(source, *in_field(&binding));
}

void Controller::press_key(const KeyPress& key, const Binding& binding) {
  hold(key.source(), binding);
}

void Controller::press(std::string_view source, const Binding* binding) {
  held_.add({.source = std::string(source), .since_ms = clock_.now, .binding = binding});
  if (binding != nullptr) {
    hold(source, *binding);
  } else {
    session_.let_go(source);
  }
}

bool Controller::release(std::string_view source) {
  held_.remove(source);
  return session_.let_go(source);
}

void Controller::tap(const Binding& binding) {
  hold("tap", binding);
  session_.let_go("tap");
}

void Controller::point(const Binding& binding, Cell cell) {
  session_.begin();
  session_.point(binding, cell.y * session_.world().status().grid.x + cell.x);
}

void Controller::choose(int32_t place) {
  session_.point({session_.plan().mode->choice_control}, place);
}

void Controller::carry_holds() {
  if (session_.take_request_for_holds()) hold_arrows_again();
}

void Controller::hold_arrows_again() {
  for (const HeldInput& held : held_.all()) {
    const Binding* wanted = held.key.code.empty() ? held.binding : binding_for(held.key);
    // A finger may still be on a button of another mode, which this run does not have.
    for (const Binding& binding : session_.controls_plan().bindings()) {
      if (&binding == wanted && binding.is_arrow()) {
        session_.keep_holding(held.source, *in_field(&binding), held.since_ms);
      }
    }
  }
}

}  // namespace cellcade
