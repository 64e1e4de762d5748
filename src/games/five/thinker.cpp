#include "games/five/thinker.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include "game/seats.h"

namespace cellcade::five {
namespace {

constexpr int32_t kMostMoves = 12;
constexpr int32_t kAttackNodes = 2500;
constexpr int32_t kCautionNodes = 5000;
constexpr int32_t kWeighNodes = 7000;
// Starting a search costs about as much as so many of its nodes.
constexpr int32_t kStartNodes = 4;

}  // namespace

Thinker::Thinker(const Board& board, uint8_t seat, const Skill& skill, Rng rng)
    : position_(board), seat_(seat), skill_(skill) {
  list_moves(board, rng);
  if (moves_.size() > 1 && position_.count(Threat::Five, seat) == 0) begin(Stage::Attack);
}

void Thinker::list_moves(const Board& board, Rng& rng) {
  const bool must_block = position_.count(Threat::Five, other_seat(seat_)) > 0;
  const bool ignores_rival =
      rng.below(100) < (must_block ? skill_.ignores_four_percent : skill_.ignores_rival_percent);
  // With no stones to build on, it begins near the centre.
  if (std::ranges::count(board, Stone::Black) + std::ranges::count(board, Stone::White) == 0) {
    const Spot near = spot_at(cell_of(kCentre) + numbered_cell(rng.below(9), 3) - Cell{1, 1});
    if (position_.is_free(near)) return moves_.push_back(near);
  }
  moves_ = candidates(position_, seat_, kMostMoves);
  if (ignores_rival && position_.total_weight(seat_) > 0) {
    const auto own_weight = [&](Spot spot) { return position_.weight(spot, seat_); };
    moves_.clear();
    moves_.push_back(std::ranges::max(std::views::iota(Spot{0}, Spot{kCells}), {}, own_weight));
  }
  for (const Spot spot : moves_) noise_[spot] = rng.below(skill_.noise + 1);
  const auto rank = [&](Spot spot) {
    return std::pair(-position_.appeal(spot, seat_) - noise_[spot], spot);
  };
  // An insertion sort is enough for so few moves, and is far less code than the library's sort.
  for (int32_t next = 1; next < moves_.size(); ++next) {
    for (int32_t i = next; i > 0 && rank(moves_[i]) < rank(moves_[i - 1]); --i) {
      std::swap(moves_[i], moves_[i - 1]);
    }
  }
}

void Thinker::begin(Stage stage) {
  stage_ = stage;
  index_ = 0;
  if (stage == Stage::Attack) {
    depth_ = 2;
    nodes_left_ = kAttackNodes;
    if (skill_.attack == 0) begin(Stage::Caution);
  } else if (stage == Stage::Caution) {
    depth_ = 3;
    nodes_left_ = kCautionNodes;
    if (skill_.caution == 0) begin(Stage::Weigh);
  } else if (stage == Stage::Weigh) {
    depth_ = 1;
    nodes_left_ = kWeighNodes;
    if (skill_.depth == 0 || moves_.size() == 1) begin(Stage::Done);
  }
}

Search Thinker::next_search() const {
  if (stage_ == Stage::Attack) return Search::for_threats(position_, seat_, seat_, depth_);
  const uint8_t rival = other_seat(seat_);
  Position after = position_;
  after.put(moves_[index_], seat_);
  if (stage_ == Stage::Caution) return Search::for_threats(after, rival, rival, depth_);
  // The search may stop once it knows that the move cannot beat the best, even with its noise.
  return Search::for_value(after, rival, depth_,
                           index_ == 0 ? kWin : noise_[moves_[index_]] - best_value_);
}

bool Thinker::work(int32_t nodes) {
  while (stage_ != Stage::Done && nodes > 0) {
    int32_t slice = std::min(nodes, nodes_left_);
    const int32_t given = slice;
    if (!search_) slice -= kStartNodes;
    Search& search = search_ ? *search_ : search_.emplace(next_search());
    const bool finished = search.run(slice);
    nodes -= given - slice;
    nodes_left_ -= given - slice;
    if (!finished && nodes_left_ > 0) continue;
    const std::optional<int32_t> value = finished ? std::optional(search.value()) : std::nullopt;
    const Spot best_move = search.best_move();
    search_.reset();
    if (stage_ == Stage::Attack) {
      conclude_attack(value, best_move);
    } else {
      stage_ == Stage::Caution ? conclude_caution(value) : conclude_weighing(value);
    }
  }
  return stage_ == Stage::Done;
}

// It looks for the shortest win first, so each of its moves brings the end nearer.
void Thinker::conclude_attack(std::optional<int32_t> value, Spot first_move) {
  if (value > 0) {
    moves_[0] = first_move;
    begin(Stage::Done);
  } else if (!value || ++depth_ > skill_.attack) {
    begin(Stage::Caution);
  }
}

// Each round drops the moves that allow a forced win of one stone more than in the last. If that
// would drop them all, they stay, because they hold out longest.
void Thinker::conclude_caution(std::optional<int32_t> value) {
  if (value && *value <= 0) safe_.push_back(moves_[index_]);
  if (value && ++index_ < moves_.size()) return;
  // The moves that there were no nodes for count as safe.
  for (; index_ < moves_.size(); ++index_) safe_.push_back(moves_[index_]);
  const bool goes_on = value && safe_.size() > 1 && ++depth_ <= skill_.caution;
  if (!safe_.empty()) moves_ = std::exchange(safe_, {});
  index_ = 0;
  if (!goes_on) begin(Stage::Weigh);
}

// The best move so far goes to the front, so the search can be stopped at any moment.
void Thinker::conclude_weighing(std::optional<int32_t> value) {
  if (!value) return begin(Stage::Done);
  // Noise must not put a quick win or a long defence behind a worse one.
  const int32_t worth = -*value + (std::abs(*value) < kWin / 2 ? noise_[moves_[index_]] : 0);
  if (index_ == 0 || worth > best_value_) {
    best_value_ = worth;
    std::rotate(moves_.begin(), moves_.begin() + index_, moves_.begin() + index_ + 1);
  }
  if (++index_ < moves_.size()) return;
  index_ = 0;
  if (++depth_ > skill_.depth || std::abs(best_value_) > kWin / 2) begin(Stage::Done);
}

}  // namespace cellcade::five
