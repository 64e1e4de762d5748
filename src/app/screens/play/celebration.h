// The second of confetti after a win or a new best. It takes no input and delays nothing, and any
// press ends it.
#pragma once

#include <optional>

#include "app/screens/context.h"

namespace cellcade {

class Celebration {
 public:
  // Starts it, and returns its confetti as it is now. Only the first call starts it, so a result
  // that is shown again is not celebrated again.
  Scene confetti(const Ui& ui, const Context& app);
  // How far it has got, from 0 to 1. It is 1 when there is none.
  float progress(const Clock& clock, const HostInfo& host) const {
    if (!start_ || host.presses != start_->presses) return 1;
    return static_cast<float>(std::min(1.0, (clock.now - start_->ms) / kLengthMs));
  }
  bool running(const Clock& clock, const HostInfo& host) const { return progress(clock, host) < 1; }

 private:
  struct Start {
    double ms;
    int32_t presses;
  };

  static constexpr double kLengthMs = 1200;

  std::optional<Start> start_;
};

}  // namespace cellcade
