// Connects the player's keys and fingers to one run. The first press also starts the run.
//
// Every arrow that comes in here means a direction on screen. Where the field is turned, the
// controller presses the arrow that goes that way on screen, so the run knows nothing of the turn.
#pragma once

#include "app/input/held.h"
#include "app/input/keymap.h"
#include "app/play/live_session.h"

namespace cellcade {

class Controller {
 public:
  Controller(LiveSession& session, HeldInputs& held, const Settings& settings, const Clock& clock)
      : session_(session), held_(held), settings_(settings), clock_(clock) {}

  LiveSession& session() { return session_; }
  const HeldInputs& held() const { return held_; }
  // The run's control that the key is bound to, or null.
  const Binding* binding_for(const KeyPress& key) const;
  // The seat's binding that passes the test, or null.
  template <class Test>
  const Binding* find_binding(Test test, uint8_t seat = 0) const {
    for (const Binding& binding : session_.controls_plan().bindings()) {
      if (binding.seat == seat && test(binding)) return &binding;
    }
    return nullptr;
  }
  const Binding* binding_for(Gesture gesture) const;
  // The seat's arrow for this direction, or null.
  const Binding* arrow(Cell direction, uint8_t seat = 0) const;

  void set_turned(bool turned);
  // The binding that a press of this one really presses.
  const Binding* in_field(const Binding* shown) const;

  void press_key(const KeyPress& key, const Binding& binding);
  // A finger is on this binding. With null it is still down, but between two buttons.
  void press(std::string_view source, const Binding* binding);
  // Returns whether that source held anything.
  bool release(std::string_view source);
  void tap(const Binding& binding);
  // Acts once on a cell of the board.
  void point(const Binding& binding, Cell cell);
  // Picks the item at this place among the game's choices.
  void choose(int32_t place);

  // Gives a run that has just begun or gone on the directions that are still held.
  void carry_holds();

 private:
  void hold(std::string_view source, const Binding& binding);
  void hold_arrows_again();

  LiveSession& session_;
  HeldInputs& held_;
  const Settings& settings_;
  const Clock& clock_;
  bool turned_ = false;
};

}  // namespace cellcade
