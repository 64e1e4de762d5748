// The dialog in which a player answers a game that offers choices. It comes up in the middle of
// play, so it ignores presses until there has been a moment without any.
#pragma once

#include "app/input/controller.h"
#include "app/ui/containers.h"

namespace cellcade {

class Chooser {
 public:
  Chooser(Controller& controller, const Clock& clock) : controller_(controller), clock_(clock) {}

  // Call this whenever the run may have moved on. `playing` says whether the player's controls act.
  void follow(bool playing);
  bool is_open() const { return open_; }
  // Whether this press would pick an item, but comes too soon to be meant for one.
  bool guards_against(const KeyPress& key) const;
  // These two return whether they have ignored such a press, which makes the wait begin again.
  bool swallow(const KeyPress& key);
  bool swallow(const Pointer& pointer);
  void draw(Ui& ui);

 private:
  bool is_guarding() const;

  Controller& controller_;
  const Clock& clock_;
  bool open_ = false;
  double quiet_since_ms_ = 0;
  Tick answered_at_ = kNever;
};

}  // namespace cellcade
