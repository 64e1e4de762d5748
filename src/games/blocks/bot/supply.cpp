#include "games/blocks/bot/supply.h"

namespace cellcade::blocks {

Supply::Supply(const State& state, const Player& player)
    : well_size_{player.well.width(), player.well.height()},
      may_hold_(state.modern() && state.rules[kNoHold] == 0),
      may_hold_first_(may_hold_ && !player.hold_used) {
  pieces_.push_back(player.piece.kind);
  for (const char letter : player.dealer.preview(state.rules[kPreviews])) {
    pieces_.push_back(kind_of(letter));
  }
  const Bounds bounds = player.piece.bounds();
  falling_ = {player.piece.kind, state.modern() ? player.piece.turns : uint8_t{0},
              static_cast<int8_t>(bounds.corner.x),
              static_cast<int8_t>(well_size_.y - bounds.corner.y - bounds.size.y)};
}

Placement Supply::entry_of(Kind kind) const {
  return {kind, 0, static_cast<int8_t>(well_size_.x / 2 - (kind == Kind::O ? 1 : 2)),
          static_cast<int8_t>(well_size_.y)};
}

FixedVector<Play, 2> Supply::plays(Hand hand) const {
  FixedVector<Play, 2> plays;
  const bool is_first = hand.next == 0;
  const Kind kind = hand.next < size() ? pieces_[hand.next] : Kind::None;
  if (kind != Kind::None) {
    plays.push_back({is_first ? falling_ : entry_of(kind), {hand.hold, hand.next + 1}});
  }
  if (!(is_first ? may_hold_first_ : may_hold_) || hand.hold == kind) return plays;
  if (hand.hold != Kind::None) {
    plays.push_back({entry_of(hand.hold), {kind, std::min(hand.next + 1, size())}});
  } else if (hand.next + 1 < size() && pieces_[hand.next + 1] != kind) {
    plays.push_back({entry_of(pieces_[hand.next + 1]), {kind, hand.next + 2}});
  }
  return plays;
}

int32_t Supply::left(Hand hand, Kind kind) const {
  const auto coming = std::count(pieces_.begin() + hand.next, pieces_.end(), kind);
  return static_cast<int32_t>(coming) + (hand.hold == kind ? 1 : 0);
}

}  // namespace cellcade::blocks
