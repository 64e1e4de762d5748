#include "games/bricks/ball.h"

#include <algorithm>
#include <cstdlib>

namespace cellcade::bricks {
namespace {

// Rounded down, for a value up to kHeadingLength squared.
int32_t square_root(int32_t value) {
  int32_t root = 0;
  for (int32_t bit = kHeadingLength; bit > 0; bit /= 2) {
    if ((root + bit) * (root + bit) <= value) root += bit;
  }
  return root;
}

// The bottom is open.
Cell within_edges(Cell at, const Wall& wall) {
  return {std::clamp(at.x, kBallReach, wall.extent().x - kBallReach), std::max(at.y, kBallReach)};
}

int32_t front_of(int32_t step) { return step > 0 ? kBallReach - 1 : -kBallReach; }

// Whether a step along one axis to a place inside the edges takes the ball's front into a new cell.
bool enters_cell(int32_t to, int32_t step, uint32_t cell_size) {
  const auto depth = static_cast<int32_t>(static_cast<uint32_t>(to + front_of(step)) % cell_size);
  return static_cast<uint32_t>(depth - step) >= cell_size;
}

}  // namespace

Cell heading_of(int32_t lean, int32_t vertical) {
  const int32_t across = std::clamp(std::abs(lean), kLeastLean, kMostLean);
  return {lean < 0 ? -across : across,
          vertical * square_root(kHeadingLength * kHeadingLength - across * across)};
}

bool coast(Ball& ball, int32_t distance, const Wall& wall) {
  const Cell step{ball.heading.x * distance / kHeadingLength,
                  ball.heading.y * distance / kHeadingLength};
  const Cell to = ball.at + step;
  if (to.x < kBallReach || to.x > wall.extent().x - kBallReach || to.y < kBallReach) return false;
  if (enters_cell(to.x, step.x, kBrickSize.x) ||
      enters_cell(to.y + wall.lift(), step.y, kBrickSize.y))
    return false;
  ball.at = to;
  return true;
}

Contact glide(Ball& ball, Axis axis, int32_t distance, const Wall& wall, bool piercing) {
  const int32_t step = ball.heading.*axis * distance / kHeadingLength;
  Cell to = ball.at;
  to.*axis += step;
  Cell front;
  front.*axis = front_of(step);

  // `stop` is where the ball's centre is at the moment of contact.
  Cell stop = within_edges(to, wall);
  Contact contact{stop == to ? Contact::With::Nothing : Contact::With::Edge};
  if (wall.cell_at(ball.at + front) != wall.cell_at(stop + front)) {
    if (const std::optional<Cell> brick = wall.touched(stop, piercing)) {
      const int32_t face = step > 0 ? -kBallReach : kBrickSize.*axis + kBallReach;
      stop.*axis = wall.corner_of(*brick).*axis + face;
      contact = {Contact::With::Brick, *brick};
    }
  }
  if (contact.with == Contact::With::Nothing) {
    ball.at = to;
    return contact;
  }
  ball.heading.*axis = -(ball.heading.*axis);
  // The gap between the top and a row that is coming down can be too narrow for the rebound.
  const Cell rebound = stop * 2 - to;
  const bool fits = within_edges(rebound, wall) == rebound && !wall.touched(rebound, piercing);
  ball.at = fits ? rebound : stop;
  return contact;
}

bool is_bound_for_brick(Ball ball, const Wall& wall) {
  while (ball.heading.y < 0) {
    for (const Axis axis : kAxes) {
      const Contact contact = glide(ball, axis, kLongestGlide, wall, false);
      if (contact.with == Contact::With::Brick) return is_breakable(wall.at(contact.brick));
    }
  }
  return false;
}

}  // namespace cellcade::bricks
