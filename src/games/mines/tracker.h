// Watches a run of Mines for the awards of goals.h.
#pragma once

#include "game/events.h"
#include "game/goals.h"
#include "games/mines/state.h"

namespace cellcade::mines {

class Tracker {
 public:
  void see(const State& state, const Event& event, uint8_t seat, Feats& feats);

 private:
  void see_opening(const State& state, const Event& event, Feats& feats);
  void see_clearing(const State& state, const Event& event, Feats& feats) const;

  FixedVector<Tick, 10> opened_at_;  // The latest presses that opened something, oldest first.
  bool has_flagged_ = false;
  bool has_flagged_wrongly_ = false;
};

}  // namespace cellcade::mines
