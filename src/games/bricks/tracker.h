// Watches a run of Bricks for the awards and stars of goals.h.
#pragma once

#include "game/events.h"
#include "game/goals.h"
#include "games/bricks/state.h"

namespace cellcade::bricks {

class Tracker {
 public:
  void see(const State& state, const Event& event, uint8_t seat, Feats& feats);
  static void finish(const State& state, View view, Feats& feats);

 private:
  void see_return(const Court& court, const Event& event, Feats& feats);
  void see_capsule(const Court& court, const Event& event, Feats& feats);
  static void see_perks(const State& state, Tick now, Feats& feats);
  void see_cleared_wall(const State& state, Tick now, Feats& feats);

  Tick first_serve_at_ = kNever;  // Of the present wall.
  bool lost_life_on_wall_ = false;
  int32_t clean_walls_running_ = 0;
  Tick exploded_at_ = kLongAgo;
  int32_t explosions_running_ = 0;
  int32_t tip_returns_running_ = 0;
  uint32_t powers_caught_ = 0;  // One bit for each Power.
};

}  // namespace cellcade::bricks
