// Eases numbers from one value to the next, for everything that moves in the menus and the overlay.
// Like a widget, a number is known by an id, and is forgotten once a pass does not ask for it.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace cellcade {

class Motion {
 public:
  // With `reduced`, every number is at its target at once.
  void begin_pass(double now_ms, bool reduced);
  // The number as it is now, on a way to its target that takes `ms`. A number that is new starts at
  // `from`, or else at its target.
  float follow(uint32_t id, float target, float ms, std::optional<float> from = std::nullopt);
  // The same for a whole number that counts up. It jumps when it has to go down.
  int32_t count(uint32_t id, int32_t target, float ms, bool from_zero = false);
  // Whether a number of this pass has yet to arrive, so that another frame is needed.
  bool moving() const { return moving_; }
  bool reduced() const { return reduced_; }

 private:
  struct Tween {
    uint32_t id = 0;
    float from = 0;
    float to = 0;
    double since_ms = 0;
    bool used = true;
  };

  std::vector<Tween> tweens_;
  double now_ms_ = 0;
  bool reduced_ = false;
  bool moving_ = false;
};

}  // namespace cellcade
