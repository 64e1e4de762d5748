#include "games/five/search.h"

#include <algorithm>

#include "game/seats.h"

namespace cellcade::five {
namespace {

// The general search tries so many moves in each position.
constexpr int32_t kWidth = 8;

// The free cells that pass the test, in order of appeal, and among equals in reading order.
template <class Test>
Moves best_of(const Position& position, uint8_t seat, int32_t most, Test test) {
  Moves moves;
  int32_t to_beat = -1;  // Once the list is full, this is the appeal of its last move.
  for (Spot spot = 0; spot < kCells; ++spot) {
    if (!test(spot)) continue;
    const int32_t appeal = position.appeal(spot, seat);
    if (appeal <= to_beat || !position.is_free(spot)) continue;
    if (moves.size() == most) moves.pop_back();
    moves.push_back(spot);
    for (int32_t i = moves.size() - 1; i > 0 && appeal > position.appeal(moves[i - 1], seat); --i) {
      std::swap(moves[i], moves[i - 1]);
    }
    if (moves.size() == most) to_beat = position.appeal(moves.back(), seat);
  }
  return moves;
}

constexpr int32_t kAll = 64;

// The seat's moves on the cells where the `owner` would make at least this threat.
Moves threats_of(const Position& position, uint8_t seat, uint8_t owner, Threat least) {
  return best_of(position, seat, kAll,
                 [&](Spot spot) { return position.threat(spot, owner) >= least; });
}

// An open three can be stopped only on a cell where it would have become a four. The other way is
// to gain time with a four of one's own.
Moves answers_to_three(const Position& position, uint8_t seat) {
  return best_of(position, seat, kAll, [&](Spot spot) {
    return std::max(position.threat(spot, 0), position.threat(spot, 1)) >= Threat::Four;
  });
}

}  // namespace

Moves candidates(const Position& position, uint8_t seat, int32_t most) {
  const uint8_t rival = other_seat(seat);
  if (position.count(Threat::Five, seat) > 0) return threats_of(position, seat, seat, Threat::Five);
  if (position.count(Threat::Five, rival) > 0)
    return threats_of(position, seat, rival, Threat::Five);
  if (position.count(Threat::Winning, seat) > 0)
    return threats_of(position, seat, seat, Threat::Winning);
  if (position.count(Threat::Winning, rival) > 0) return answers_to_three(position, seat);
  return best_of(position, seat, most, [](Spot /*any*/) { return true; });
}

Search Search::for_threats(const Position& position, uint8_t to_move, uint8_t attacker,
                           int32_t stones) {
  return {position, to_move, attacker, stones, kWin};
}

Search Search::for_value(const Position& position, uint8_t to_move, int32_t depth, int32_t beta) {
  return {position, to_move, std::nullopt, depth, beta};
}

Search::Search(const Position& position, uint8_t to_move, std::optional<uint8_t> attacker,
               int32_t depth, int32_t beta)
    : position_(position), seat_(to_move), attacker_(attacker) {
  // This is the answer where the position needs no search.
  const Moves plain = candidates(position, to_move, 1);
  if (!plain.empty()) best_move_ = plain[0];
  enter(depth, -kWin, beta);
}

// The depth is the number of stones that the attacker may still place.
std::optional<int32_t> Search::expand_attack(Frame& frame) const {
  const int32_t rivals_fives = position_.count(Threat::Five, other_seat(seat_));
  if (position_.count(Threat::Five, seat_) > 0) return frame.depth >= 1 ? kWin : -kWin;
  if (frame.depth < 2 || rivals_fives > 1) return -kWin;
  if (rivals_fives == 1) {
    frame.moves = candidates(position_, seat_, 1);
  } else if (position_.count(Threat::Winning, seat_) > 0) {
    return kWin;
  } else if (frame.depth > 2) {
    frame.moves = threats_of(position_, seat_, seat_, Threat::Three);
  }
  --frame.depth;
  return frame.moves.empty() ? std::optional(-kWin) : std::nullopt;
}

std::optional<int32_t> Search::expand_defence(Frame& frame) const {
  const uint8_t attacker = other_seat(seat_);
  const int32_t fives = position_.count(Threat::Five, attacker);
  if (position_.count(Threat::Five, seat_) > 0 || frame.depth < 1) return kWin;
  if (fives > 1) return -kWin;
  const bool has_time = position_.count(Threat::Winning, attacker) == 0 ||
                        position_.count(Threat::Winning, seat_) > 0;
  if (fives == 0 && has_time) return kWin;
  frame.moves = candidates(position_, seat_, kAll);
  return std::nullopt;
}

// A forced block costs no depth, and an open three is answered even at the horizon. A sooner win is
// worth more.
std::optional<int32_t> Search::expand_any(Frame& frame) const {
  const uint8_t rival = other_seat(seat_);
  const int32_t win = kWin - stack_.size();
  const int32_t rivals_fives = position_.count(Threat::Five, rival);
  if (position_.count(Threat::Five, seat_) > 0) return win;
  if (rivals_fives > 1) return 1 - win;
  if (rivals_fives == 0 && position_.count(Threat::Winning, seat_) > 0) return win - 2;
  const int32_t horizon = position_.count(Threat::Winning, rival) > 0 ? -2 : 0;
  if (stack_.full() || (rivals_fives == 0 && frame.depth <= horizon)) {
    // The seat to move will be the first to use its chances, so they count for more. So do those of
    // the seat that the search began with, which is the thinker's rival: without that wariness, the
    // thinker attacks when it should defend.
    const int32_t wariness = stack_.size() % 2 == 0 ? 2 : 0;
    return (3 + wariness) * position_.total_weight(seat_) -
           (4 - wariness) * position_.total_weight(rival);
  }
  frame.moves = candidates(position_, seat_, kWidth);
  if (rivals_fives == 0) --frame.depth;
  return frame.moves.empty() ? std::optional(0) : std::nullopt;
}

void Search::enter(int32_t depth, int32_t alpha, int32_t beta) {
  Frame frame{.depth = depth, .alpha = alpha, .beta = beta};
  const std::optional<int32_t> value = !attacker_            ? expand_any(frame)
                                       : seat_ == *attacker_ ? expand_attack(frame)
                                                             : expand_defence(frame);
  value ? leave(*value) : stack_.push_back(frame);
}

// Takes back the move that has led to a position with this value.
void Search::leave(int32_t value) {
  value_ = value;
  if (stack_.empty()) return;
  Frame& frame = stack_.back();
  const Spot move = frame.moves[frame.tried - 1];
  seat_ = other_seat(seat_);
  position_.take_back(move, seat_);
  if (-value <= frame.best) return;
  frame.best = -value;
  frame.alpha = std::max(frame.alpha, frame.best);
  if (stack_.size() == 1) best_move_ = move;
}

bool Search::run(int32_t& nodes) {
  while (!stack_.empty()) {
    Frame& frame = stack_.back();
    if (frame.tried == frame.moves.size() || frame.best >= frame.beta) {
      leave(stack_.pop_back().best);
      continue;
    }
    if (nodes <= 0) return false;
    --nodes;
    position_.put(frame.moves[frame.tried++], seat_);
    seat_ = other_seat(seat_);
    enter(frame.depth, -frame.beta, -frame.alpha);
  }
  return true;
}

std::optional<ForcedWin> find_forced_win(const Position& position, uint8_t to_move,
                                         uint8_t attacker, int32_t stones, int32_t nodes) {
  for (int32_t needed = 1; needed <= stones; ++needed) {
    Search search = Search::for_threats(position, to_move, attacker, needed);
    if (!search.run(nodes)) break;
    if ((search.value() > 0) == (to_move == attacker)) return ForcedWin{needed, search.best_move()};
  }
  return std::nullopt;
}

}  // namespace cellcade::five
