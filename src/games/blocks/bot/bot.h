// The Blocks bot: it searches for a placement, a node a millisecond, then types the way there. It
// looks at the state afresh before each press, so gravity, or a person who ignores its advice,
// cannot put it out of step.
#pragma once

#include "game/bot.h"
#include "games/blocks/bot/search.h"
#include "games/blocks/bot/solver.h"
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
  // Whether it has looked for a way to finish the puzzle from here, and found none.
  bool is_stuck(const State& state) const { return choice(state) != nullptr && stuck_; }

 private:
  enum class Activity : uint8_t { Solving, Searching, Typing };

  void begin_piece(const State& state);
  Tick solve(const State& state, Tick now);
  Tick settle_on(const Placement& placement, const State& state, Tick now);
  Tick drill(const State& state, Pad& pad);
  void begin_search(const State& state);
  Tick type(const State& state, Tick now, Pad& pad);
  Tick give_up(const State& state, Pad& pad);

  BotRole role_;
  Rng rng_;
  Search search_;
  Search::Ruled ruled_out_;
  Solver solver_;
  Activity activity_ = Activity::Typing;
  bool stuck_ = false;
  bool slips_ = false;  // A stand-in gets this piece of a puzzle or a drill wrong.
  Placement placement_;
  Choice choice_;
  int32_t piece_number_ = -1;
  Tick piece_seen_at_ = 0;
};

}  // namespace cellcade::blocks
