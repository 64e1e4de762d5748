// Turns wall time into ticks. It carries the remainder, so the display's rate makes no difference.
#pragma once

#include <algorithm>

#include "game/input.h"

namespace cellcade {

class Pacer {
 public:
  void restart(double now_ms) { last_ms_ = now_ms; }

  // The ticks that fall between the last call and `stamp_ms`, which is `now_ms` for a frame and a
  // little earlier for an input.
  Tick ticks_until(double stamp_ms, double now_ms, int32_t speed) {
    // Nobody could see or steer the game during a stall, so nearly all of it is skipped.
    constexpr double kStallMs = 250;
    constexpr double kKeptMs = 30;
    if (now_ms - last_ms_ > kStallMs) last_ms_ = now_ms - kKeptMs;
    return ticks_after_rest(std::min(stamp_ms, now_ms), speed);
  }

  // The same for a game that has been waiting with no frames drawn, so that a gap is no stall.
  Tick ticks_after_rest(double stamp_ms, int32_t speed) {
    const double until_ms = std::max(last_ms_, stamp_ms);
    owed_ += (until_ms - last_ms_) * speed / kFullSpeed;
    last_ms_ = until_ms;
    // The small addition keeps rounding from holding a whole tick back.
    const auto ticks = static_cast<Tick>(std::min<double>(owed_ + 1e-6, kLongestRun));
    owed_ -= ticks;
    return ticks;
  }

 private:
  double last_ms_ = 0;
  double owed_ = 0;
};

}  // namespace cellcade
