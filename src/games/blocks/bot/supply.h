// The pieces that a player can see, and the one or two of them that can be played next.
#pragma once

#include "games/blocks/bot/stack.h"
#include "games/blocks/state.h"

namespace cellcade::blocks {

// How far a line of play has got through the pieces.
struct Hand {
  Kind hold = Kind::None;
  int32_t next = 0;  // 0 is the falling piece, and the previews follow it
};

// A piece to play, where it starts, and what is left afterwards.
struct Play {
  Placement from;
  Hand rest;
};

class Supply {
 public:
  Supply() = default;
  Supply(const State& state, const Player& player);

  int32_t size() const { return pieces_.size(); }
  FixedVector<Play, 2> plays(Hand hand) const;
  // How many pieces the hand has still to play, in all or of one kind.
  int32_t left(Hand hand) const { return size() - hand.next + (hand.hold != Kind::None ? 1 : 0); }
  int32_t left(Hand hand, Kind kind) const;

 private:
  Placement entry_of(Kind kind) const;

  FixedVector<Kind, 1 + kMostPreviews> pieces_;
  Placement falling_;
  Cell well_size_;
  bool may_hold_ = false;
  bool may_hold_first_ = false;
};

}  // namespace cellcade::blocks
