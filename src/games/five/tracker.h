// Watches a game of Five for the awards of goals.h.
#pragma once

#include "game/events.h"
#include "game/goals.h"
#include "games/five/state.h"

namespace cellcade::five {

class Tracker {
 public:
  void see(const State& state, const Event& event, uint8_t seat, Feats& feats);

 private:
  int32_t fours_running_ = 0;
};

}  // namespace cellcade::five
