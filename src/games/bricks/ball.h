// A ball's flight among the bricks. It moves one axis at a time, so a seam or an outer corner
// reflects it once, and a reflection changes nothing but a sign. It never overlaps what stops it.
#pragma once

#include "games/bricks/wall.h"

namespace cellcade::bricks {

// A heading is a vector of this length. Its x, the lean, stays between these limits: 4 and 62
// degrees from the vertical.
constexpr int32_t kHeadingLength = 4096;
constexpr int32_t kLeastLean = 286;
constexpr int32_t kMostLean = 3616;
// The furthest that one `glide` may take a ball: less than it has to spare in a gap of one row.
constexpr int32_t kLongestGlide = 350'000;

struct Ball {
  Cell at;
  Cell heading;      // zero while the paddle holds it
  int32_t grip = 0;  // while held, how far it is from the paddle's centre
  Tick useful = 0;   // when it last met the paddle or a breakable brick
  Tick bounced = 0;
  // Only perks set these.
  int32_t drills = 0;  // It cuts through so many more bricks.
  bool armed = false;  // It explodes at its next brick.
  Tick moons_wake = 0;

  bool held() const { return heading == Cell{}; }
};

struct Contact {
  enum class With : uint8_t { Nothing, Edge, Brick };
  With with = With::Nothing;
  Cell brick{};
};

using Axis = int32_t Cell::*;
constexpr std::array<Axis, 2> kAxes = {&Cell::x, &Cell::y};

// The heading with the nearest lean that is allowed. `vertical` is -1 for up and 1 for down.
Cell heading_of(int32_t lean, int32_t vertical);

// The quick way through open air: does what a `glide` on each axis would, unless the ball's front
// would reach an edge or another cell. Then it does nothing and returns false.
bool coast(Ball& ball, int32_t distance, const Wall& wall);

// Moves the ball by one axis's share of `distance`. Only solid bricks stop a piercing ball.
Contact glide(Ball& ball, Axis axis, int32_t distance, const Wall& wall, bool piercing);

// Whether a rising ball will meet a breakable brick before it meets the ceiling or a solid one.
bool is_bound_for_brick(Ball ball, const Wall& wall);

}  // namespace cellcade::bricks
