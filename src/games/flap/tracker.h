// Watches a run of Flap for the awards and stars of goals.h.
#pragma once

#include "game/events.h"
#include "game/goals.h"
#include "games/flap/state.h"

namespace cellcade::flap {

class Tracker {
 public:
  void see(const State& state, const Event& event, uint8_t seat, Feats& feats);

 private:
  void see_gate(const State& state, const Event& event, Feats& feats);

  Tick flapped_at_ = 0;
  bool has_dived_ = false;
  bool has_soared_ = false;
  int32_t clean_running_ = 0;
  int32_t moving_running_ = 0;
};

}  // namespace cellcade::flap
