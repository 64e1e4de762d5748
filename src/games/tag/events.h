// What can happen in Tag. In the smooth modes a place is in millionths of a cell, and in the CGA
// game it is a cell.
#pragma once

#include "game/events.h"

namespace cellcade::tag {

enum EventKind : uint8_t {
  kDashed,
  kDashReady,
  kTagged,          // the seat's runner was touched
  kTaggedComputer,  // in the CGA game, whose computer has no seat, the player touched it
  kSecondPassed,    // in the last seconds of a match; the value is the seconds left
  kChaserWoke,
  kSparkCollected,  // the value is the points
};

}  // namespace cellcade::tag
