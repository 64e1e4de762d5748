// What can happen in Bricks. In free play, a place is the centre of the thing in millionths of a
// unit. In the console game it is a cell.
#pragma once

#include "game/events.h"
#include "games/bricks/wall.h"

namespace cellcade::bricks {

enum EventKind : uint8_t {
  kLaunched,
  kHitEdge,
  kHitPaddle,
  kHitSolid,
  kCracked,  // a tough brick took a hit and still stands
  kBroke,    // a brick; the value is the streak
  kExploded,
  kScored,        // the value is the points for one broken brick and all that its blast broke
  kSwept,         // a brick crumbled at the line
  kCollected,     // the value is the capsule's Power
  kPowerEnded,    // the value is the Power
  kFired,         // the laser
  kBallRemoved,   // a ball was taken out of play, because it was stuck or the level is over
  kBallReturned,  // a ball that was stuck is back on the paddle
  kBallLost,
  kLifeLost,  // the value is the lives that are left
  kRowAdded,
  kLevelCleared,  // the value is the level
  kPerksOffered,
  kPerkTaken,   // the value is the Perk
  kPerkWorked,  // the value is the Perk
};

// An event about a brick of free play holds the brick's row and its character as the detail.
inline Event brick_event(Tick now, EventKind kind, const Wall& wall, Cell cell, int32_t value = 0) {
  return {now, 0, kind, value, wall.centre_of(cell), cell.y * 256 + wall.at(cell)};
}

constexpr char brick_in(const Event& event) { return static_cast<char>(event.detail % 256); }
constexpr int32_t row_in(const Event& event) { return event.detail / 256; }

}  // namespace cellcade::bricks
