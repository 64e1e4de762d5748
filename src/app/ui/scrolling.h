// The one area on screen that can scroll. ImGui owns its position. This class holds what fingers,
// keys and the focus have asked for, until the next pass hands that to ImGui.
#pragma once

#include <optional>

#include "game/scene.h"

namespace cellcade {

constexpr float kScrollbarWidth = 8;

class Scrolling {
 public:
  // How the area stood in a pass. With no area, the id is 0.
  struct Seen {
    uint32_t id = 0;
    Box box{};
    float top = 0;
    float most = 0;  // The furthest that `top` can go.
  };

  void observe(const Seen& seen);
  // The position that was asked of the area with this id, once.
  std::optional<float> take_request(uint32_t id);

  Box box() const { return seen_.box; }
  float top() const { return wanted_.value_or(seen_.top); }
  // Whether there is more content that way. A positive `by` looks further down.
  bool can_move(float by) const { return by < 0 ? top() > 0 : by > 0 && top() < seen_.most; }

  void move_to(float top);
  // Moves just far enough to bring a box on screen into view.
  void reveal(Box box);

  // After a flick the content glides on, at this many pixels a millisecond, and slows down.
  void fling(float speed, double now_ms);
  bool gliding() const { return speed_ != 0; }
  void glide(double now_ms);
  void stop() { speed_ = 0; }

 private:
  Seen seen_;
  std::optional<float> wanted_;
  float speed_ = 0;
  double glided_at_ms_ = 0;
};

}  // namespace cellcade
