// The Blocks bot: it searches for a placement, a node a millisecond, then types the way there. It
// looks at the state afresh before each press, so gravity, or a person who ignores its advice,
// cannot put it out of step.
#pragma once

#include "game/bot.h"
#include "games/blocks/bot/search.h"
#include "games/blocks/moves.h"

namespace cellcade::blocks {

constexpr int32_t kStrengths = 5;

struct Choice {
  Kind kind = Kind::None;  // not the falling piece's when it is to be held first
  Target target;
};

class Bot {
 public:
  explicit Bot(const BotRole& role) : role_(role), rng_(role.seed + role.seat, Stream::Bots) {}

  Tick think(const State& state, Tick now, Pad& pad);
  // Where it means to put the current piece, or null while it is thinking.
  const Choice* choice(const State& state) const;

 private:
  void begin_search(const State& state);
  Tick type(const State& state, Tick now, Pad& pad);
  Tick give_up(const State& state, Pad& pad);

  BotRole role_;
  Rng rng_;
  Search search_;
  Search::Ruled ruled_out_;
  bool searching_ = false;
  Choice choice_;
  int32_t piece_number_ = -1;
  Tick piece_seen_at_ = 0;
};

}  // namespace cellcade::blocks
