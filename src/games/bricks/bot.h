// The bot of Bricks. It picks a place for the paddle at each thought, and its hand goes to the
// place that it picked a reaction time ago.
#pragma once

#include "game/bot.h"
#include "games/bricks/state.h"

namespace cellcade::bricks {

class Bot {
 public:
  explicit Bot(const BotRole& role) : role_(role), rng_(role.seed, Stream::Bots) {}

  Tick think(const State& state, Tick now, Pad& pad);

 private:
  void play_stepped(const State& state, Pad& pad);
  void play_free(const State& state, Tick now, Pad& pad);
  int32_t choose_perk(const Court& court);
  int32_t choose_place(const State& state, Tick now);
  int32_t place_for_ball(const State& state, const Ball& ball, int32_t landing, Tick now);
  int32_t delayed(int32_t place);
  // Bell-shaped, with a standard deviation of the role's share of `length`.
  int32_t error_in(int32_t length);

  BotRole role_;
  Rng rng_;
  FixedVector<int32_t, 64> places_;  // oldest first
  int32_t aim_ = -1;

  // The plan for the ball that is coming: where to stand, counted from where it will land.
  Tick planned_flight_ = kNever;
  int32_t planned_landing_ = 0;
  int32_t stance_ = 0;
  int32_t misjudged_ = 0;
};

}  // namespace cellcade::bricks
