// Watches a run of Merge for the awards of goals.h.
#pragma once

#include "game/events.h"
#include "game/goals.h"
#include "games/merge/state.h"

namespace cellcade::merge {

class Tracker {
 public:
  void see(const State& state, const Event& event, uint8_t seat, Feats& feats);

 private:
  int32_t merging_moves_ = 0;  // So many of the latest moves have each merged something.
  Controls used_ = 0;
  bool was_full_ = false;
};

}  // namespace cellcade::merge
