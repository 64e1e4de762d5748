// A beam search over the pieces that a player can see: the falling one, the hold and the previews.
// It is advanced one node at a time, so that the caller can spread it over ticks.
#pragma once

#include <vector>

#include "games/blocks/bot/judge.h"
#include "games/blocks/bot/reach.h"
#include "games/blocks/bot/supply.h"

namespace cellcade::blocks {

struct Effort {
  int32_t beam = 1;
  int32_t depth = 1;
  Style style = Style::Tidy;
  int32_t noise = 0;  // the most that is added at random to a first move's worth
};

class Search {
 public:
  using Ruled = FixedVector<Placement, 8>;

  // The first move will be none of `ruled_out`.
  void begin(const State& state, const Player& player, const Effort& effort, const Ruled& ruled_out,
             uint32_t seed);
  // Expands one node. False once the search is over.
  bool advance();
  // The first move of the best line; its kind is None if the piece can go nowhere.
  Placement best() const;

 private:
  struct Node {
    Stack stack;
    Hand hand;
    Chain chain;
    int32_t lines = 0;
    int32_t earned = 0;  // by the clears on the way here
    int32_t worth = 0;   // that, and the stack's own
    Placement first;
  };

  void place_each(const Node& node, const Play& play);
  void offer(const Node& child);

  Effort effort_;
  Ruled ruled_out_;
  Rng rng_;
  Supply supply_;
  bool modern_ = false;
  int32_t well_height_ = 0;
  int32_t danger_height_ = 0;
  int32_t lines_to_goal_ = 0;

  std::vector<Node> layer_;  // the best first
  std::vector<Node> next_layer_;
  int32_t expanded_ = 0;
  int32_t depth_ = 0;
  Placements placements_;
};

}  // namespace cellcade::blocks
