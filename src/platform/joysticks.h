// Reads the gamepads through SDL, which is started for that only once there is one: where a page
// may not use gamepads, asking for them throws.
#pragma once

#include <SDL.h>

#include <vector>

#include "app/input/gamepads.h"

namespace cellcade {

class Joysticks {
 public:
  // Opens the pads that are connected now, in the browser's order.
  void reopen();
  const std::vector<PadReading>& read();

 private:
  std::vector<SDL_Joystick*> open_;
  std::vector<int> slots_;  // where the browser lists each of them
  std::vector<PadReading> readings_;
  bool started_ = false;
};

}  // namespace cellcade
