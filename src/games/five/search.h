// An alpha-beta search that can stop after any number of nodes and go on later, so that thinking
// never holds up a frame. It keeps its own stack in place of recursion.
#pragma once

#include <optional>

#include "core/fixed_vector.h"
#include "games/five/position.h"

namespace cellcade::five {

using Moves = FixedVector<Spot, 64>;

constexpr int32_t kWin = 1'000'000;

// The seat's most appealing moves, best first. They are the forced ones if there are any: its own
// five, the block of a four, or the answers to an open three.
Moves candidates(const Position& position, uint8_t seat, int32_t most);

class Search {
 public:
  // Whether the attacker wins by force with at most this many more stones, making a threat with
  // each. Every answer that could stop a threat is tried, so a win that it finds is proved.
  static Search for_threats(const Position& position, uint8_t to_move, uint8_t attacker,
                            int32_t stones);
  // How good the position is for the seat to move, looking so many moves ahead. A value of `beta`
  // or more means only that it is at least that good.
  static Search for_value(const Position& position, uint8_t to_move, int32_t depth, int32_t beta);

  // Visits at most `nodes` positions, and takes them off that number. Returns whether it is done.
  bool run(int32_t& nodes);

  // The value for the seat that was to move, and the move that gave it. A threat search has the
  // value kWin for a seat that succeeds, and -kWin for one that fails.
  int32_t value() const { return value_; }
  Spot best_move() const { return best_move_; }

 private:
  struct Frame {
    Moves moves{};
    int32_t tried = 0;
    int32_t depth = 0;
    int32_t alpha = 0;
    int32_t beta = 0;
    int32_t best = -2 * kWin;
  };

  Search(const Position& position, uint8_t to_move, std::optional<uint8_t> attacker, int32_t depth,
         int32_t beta);

  // Each of these returns the position's value if that is plain, and else fills in the moves.
  std::optional<int32_t> expand_attack(Frame& frame) const;
  std::optional<int32_t> expand_defence(Frame& frame) const;
  std::optional<int32_t> expand_any(Frame& frame) const;
  void enter(int32_t depth, int32_t alpha, int32_t beta);
  void leave(int32_t value);

  Position position_;
  uint8_t seat_;  // The seat to move.
  std::optional<uint8_t> attacker_;
  FixedVector<Frame, 24> stack_;
  int32_t value_ = 0;
  Spot best_move_ = 0;
};

struct ForcedWin {
  int32_t stones = 0;  // The attacker needs so many, counting the one that makes five.
  Spot first = 0;      // This is the move to make, if it is the attacker's turn.
};

// The shortest forced win with at most `stones` stones that is found within so many nodes.
std::optional<ForcedWin> find_forced_win(const Position& position, uint8_t to_move,
                                         uint8_t attacker, int32_t stones,
                                         int32_t nodes = INT32_MAX);

}  // namespace cellcade::five
