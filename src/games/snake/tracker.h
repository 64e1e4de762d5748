// Watches a run of Snake for the awards and stars of goals.h.
#pragma once

#include "game/events.h"
#include "game/goals.h"
#include "games/snake/state.h"

namespace cellcade::snake {

class Tracker {
 public:
  void see(const State& state, const Event& event, uint8_t seat, Feats& feats);
  static void finish(const State& state, View view, Feats& feats);

 private:
  void see_turn(const State& state, const Player& player, Feats& feats);
  void see_meal(const State& state, const Event& event, Feats& feats);

  Tick bout_began_at_ = 0;
  Tick missed_bonus_at_ = kLongAgo;
  std::array<Tick, 2> ate_at_ = {kLongAgo, kLongAgo};  // The older meal comes first.
  Tick warped_at_ = kLongAgo;
  Tick bonus_until_ = 0;
  int32_t bonuses_running_ = 0;
  int32_t meals_since_poison_ = 0;
  int32_t meals_since_low_lantern_ = 0;
  // How many of the latest turns went one way. It is negative for turns to the left.
  int32_t turns_one_way_ = 0;
};

}  // namespace cellcade::snake
