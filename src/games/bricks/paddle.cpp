#include "games/bricks/paddle.h"

#include <algorithm>
#include <cstdlib>

namespace cellcade::bricks {
namespace {

// A key starts slowly enough to place the paddle and outruns any ball after 120 ms.
constexpr int32_t kFirstKeySpeed = 10'000;
constexpr int32_t kKeyAcceleration = 200;
constexpr int32_t kTopKeySpeed = 34'000;

}  // namespace

void Paddle::move_to(int32_t to, const Wall& wall) {
  x = std::clamp(to, half, wall.extent().x - half);
}

void Paddle::steer(int32_t direction, const Wall& wall) {
  const int32_t speed = velocity * direction + kKeyAcceleration;
  velocity = direction * std::clamp(speed, kFirstKeySpeed, kTopKeySpeed);
  move_to(x + velocity, wall);
}

Cell Paddle::heading_from(int32_t offset) const {
  return heading_of(static_cast<int32_t>(int64_t{offset} * kMostLean / half), -1);
}

Touch Paddle::repel(Ball& ball, const Wall& wall) const {
  const int32_t depth = ball.at.y + kBallReach - paddle_top(wall);
  if (depth <= 0) return Touch::None;
  // The ball belongs on the side where it was, however far the paddle has jumped.
  const int32_t side = ball.at.x < was ? -1 : 1;
  const int32_t beside = x + side * reach();
  const int32_t push = (beside - ball.at.x) * side;
  if (push <= 0) return Touch::None;
  if (push < depth && beside >= kBallReach && beside <= wall.extent().x - kBallReach) {
    ball.at.x = beside;
    return Touch::Side;
  }
  ball.at.y -= depth;
  return Touch::Top;
}

void Paddle::carry(Ball& ball, const Wall& wall) const {
  ball.grip = std::clamp(ball.grip, kBallReach - half, half - kBallReach);
  ball.at = {x + ball.grip, paddle_top(wall) - kBallReach};
}

}  // namespace cellcade::bricks
