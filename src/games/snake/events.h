// What can happen in Snake. Every place is a cell of the field.
#pragma once

#include "game/events.h"

namespace cellcade::snake {

enum EventKind : uint8_t {
  kTurned,    // a turn was queued
  kAte,       // the value is how much food had been eaten in this bout before
  kAteBonus,  // the value is the points
  kBonusCame,
  kBonusWent,    // its time ran out
  kWarped,       // the place is the far end of the portal, and the value its number
  kCrashed,      // the place is the head
  kBoutBegan,    // the snakes set off after the pause between two levels or rounds
  kBoutWon,      // the seat finished a level or won a round; the place is its head
  kSuddenDeath,  // from now on, the tails of a duel stay where they are
  kJumped,       // the place is where the head came out, and the value the number of the pair
  kSwapped,      // the place is the new head
  kStopped,      // the snake stands in place of a crash; the place is the head
  kStoneCame,
  kPoisonCame,
  kObstacleWent,
  kPoisoned,
  kLanternLow,
};

}  // namespace cellcade::snake
