// Watches a run of Blocks for the awards of goals.h.
#pragma once

#include "game/events.h"
#include "game/goals.h"
#include "games/blocks/state.h"

namespace cellcade::blocks {

class Tracker {
 public:
  void see(const State& state, const Event& event, uint8_t seat, Feats& feats);
  void finish(const State& state, View view, Feats& feats) const;

 private:
  bool has_held_ = false;
  bool was_in_danger_ = false;
};

}  // namespace cellcade::blocks
