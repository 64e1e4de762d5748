// The paddle of free play: how it moves, and what it does to a ball.
#pragma once

#include "games/bricks/ball.h"

namespace cellcade::bricks {

constexpr int32_t kPaddleThickness = 600'000;

// A ball whose centre reaches the bottom of the field is just clear of the paddle's underside.
inline int32_t paddle_top(const Wall& wall) {
  return wall.extent().y - kBallReach - kPaddleThickness;
}

enum class Touch : uint8_t { None, Top, Side };

struct Paddle {
  int32_t x = 0;
  int32_t was = 0;  // x a millisecond ago; it has swept everything between
  int32_t half = 0;
  int32_t velocity = 0;  // from the keys

  void move_to(int32_t to, const Wall& wall);
  // One millisecond of a held direction, or of none.
  void steer(int32_t direction, const Wall& wall);

  // How far from its centre a ball's centre can be and still touch.
  int32_t reach() const { return half + kBallReach; }
  // The heading that it gives a ball this far from its centre.
  Cell heading_from(int32_t offset) const;
  // Moves a ball that it has touched out of the way, over the top or to the side, whichever is
  // less.
  Touch repel(Ball& ball, const Wall& wall) const;
  // Puts a held ball where its grip is.
  void carry(Ball& ball, const Wall& wall) const;
};

}  // namespace cellcade::bricks
