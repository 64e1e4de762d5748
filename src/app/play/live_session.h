// A session that a person on this device plays: the controls that keys and fingers hold, and the
// moment of quiet before its result.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "app/data/settings.h"
#include "app/play/session.h"

namespace cellcade {

class LiveSession : public Session {
 public:
  using Session::Session;

  // The plan whose bindings this device's keys and buttons have.
  virtual const Plan& controls_plan() const { return plan(); }
  // Whether it is being played, or is counting down.
  virtual bool running() const = 0;
  virtual bool is_over() const = 0;
  // Starts a run that waits for its first press.
  virtual void begin() {}

  // A key or a finger, known by a name of its own, takes hold of a binding or lets go of it.
  void hold(std::string_view source, const Binding& binding);
  // Returns whether that source held anything.
  bool let_go(std::string_view source);
  void let_go_of_all();
  bool is_held(const Binding& binding) const;
  void aim(const Binding& axis, int32_t value);
  // Acts once on a cell of the board, which is given as y * width + x. Of two people who take turns
  // on this device, it does so for the one whose turn it is.
  void point(const Binding& binding, int32_t cell);
  // A key or a finger has come down for the game, whether or not it holds anything.
  void note_press();
  // A run forgets what is held at each start, rewind and resume. This is then true once, and the
  // caller answers with `keep_holding` for each direction that is still down.
  bool take_request_for_holds() { return std::exchange(wants_holds_, false); }
  void keep_holding(std::string_view source, const Binding& binding, double since_ms);

  // The result waits for a moment after the end, and for as long as the player keeps tapping. A
  // finger that was meant for the game could otherwise land on one of its buttons.
  bool result_due() const;
  // Whether the player has pressed something for the game within the last moment.
  bool is_being_tapped() const;
  // Whether the game's keys are still being tapped, and so must not press the result's buttons.
  bool guards_result() const;
  // Whether the run is lost, and a press of the game's own control is meant to begin the next.
  bool may_retry_at_once() const;

 protected:
  // Whether the controls act now, as they do not during a countdown.
  virtual bool takes_input() const = 0;
  // Gives the run an input for its next millisecond.
  virtual void submit(Input input) = 0;
  // It is called after each input, since one may have ended the game.
  virtual void notice_end() {}

  // Notes which held controls the player's handling carries through a countdown, and returns the
  // inputs that give that handling to a seat. There are none if the plan has no handling.
  std::vector<Input> adopt_handling(const Settings& settings, uint8_t seat, const Replay& log);
  // Call these when play begins or goes on, after each advance, and at the end.
  void press_held_directions(double at_ms);
  void send_aim();
  void note_end(double at_ms);
  // Forgets what is held and aimed at, without telling the run.
  void forget_controls();

  bool driven_ = false;  // A program, not a person, pressed last.
  bool wants_holds_ = false;

 private:
  struct Hold {
    std::string source;
    const Binding* binding = nullptr;
    double since_ms = 0;
  };

  void set(uint8_t seat, Controls controls, int32_t value);

  std::vector<Hold> holds_;
  Controls carried_ = 0;  // The handling lets these act when they are held through a countdown.
  const Binding* axis_ = nullptr;  // It is set while a value of the axis waits for its turn.
  int32_t aim_ = -1;
  Tick next_aim_ = 0;
  double over_at_ms_ = 0;
  double result_at_ms_ = 0;
  double pressed_at_ms_ = -kDay;
};

}  // namespace cellcade
