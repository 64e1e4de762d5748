// A depth-first search for a way to do the task with the pieces that are left. Like the beam
// search, it is advanced one node at a time.
#pragma once

#include <optional>
#include <vector>

#include "games/blocks/bot/reach.h"
#include "games/blocks/bot/supply.h"

namespace cellcade::blocks {

class Solver {
 public:
  // Whether there is a task, and the player can see every piece that is left for it.
  static bool suits(const State& state, const Player& player);

  void begin(const State& state, const Player& player);
  // Expands one node. False once the search is over.
  bool advance();
  // The first move of a way to do the task, if one was found.
  const std::optional<Placement>& found() const { return found_; }

 private:
  struct Node {
    Stack stack;
    Hand hand;
    uint32_t grey_rows = 0;
    int32_t tasks_left = 0;
    int32_t ceiling = 0;  // no piece is placed that reaches this row
    int32_t worth = 0;
    Placement first{};
  };

  Node after(const Node& node, const Placement& placement, Hand rest) const;
  bool has_hope(const Node& node) const;

  Supply supply_;
  int32_t task_ = kNoTask;
  std::vector<Node> open_;  // the next to expand is the last
  std::optional<Placement> found_;
  int32_t expanded_ = 0;
  Placements placements_;
};

}  // namespace cellcade::blocks
