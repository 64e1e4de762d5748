// Steers one snake of a duel. Strength 1 heads for the food and sees one step ahead; 2 also keeps
// out of pockets and away from the other head; 3 fights for ground against every reply.
#pragma once

#include "games/snake/state.h"
#include "games/snake/survey.h"

namespace cellcade::snake {

struct Duellist {
  int32_t seat = 0;
  int32_t strength = 0;  // 1 to 3
  int32_t lag = 0;       // how many of the other snake's steps it has yet to see
  bool sees_food = true;
};

// The heading for the next step. It never reads the turns that the other snake has queued.
Cell fight(const State& state, const Duellist& self, Survey& survey, Rng& rng);

}  // namespace cellcade::snake
