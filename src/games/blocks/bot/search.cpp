#include "games/blocks/bot/search.h"

namespace cellcade::blocks {

void Search::begin(const State& state, const Player& player, const Effort& effort,
                   const Ruled& ruled_out, uint32_t seed) {
  effort_ = effort;
  ruled_out_ = ruled_out;
  rng_ = Rng(seed, Stream::Bots);
  modern_ = state.modern();
  supply_ = Supply(state, player);
  well_height_ = player.well.height();
  danger_height_ = well_height_ / 2 - std::min(player.incoming_rows(), 8);
  lines_to_goal_ =
      modern_ && state.rules[kGoalLines] > 0 ? state.rules[kGoalLines] - player.lines : INT32_MAX;
  layer_.assign(
      1,
      {.stack = Stack::of(player.well), .hand = {player.hold}, .chain = player.chain, .first = {}});
  next_layer_.clear();
  expanded_ = 0;
  depth_ = 0;
}

void Search::offer(const Node& child) {
  const auto place = std::ranges::partition_point(
      next_layer_, [&](const Node& node) { return node.worth > child.worth; });
  // Two orders of the same moves give the same worth, so a twin would be right here.
  for (auto twin = place; twin != next_layer_.end() && twin->worth == child.worth; ++twin) {
    if (twin->hand.hold == child.hand.hold && twin->stack.columns == child.stack.columns) return;
  }
  next_layer_.insert(place, child);
  if (size_of(next_layer_) > effort_.beam) next_layer_.pop_back();
}

void Search::place_each(const Node& node, const Play& play) {
  constexpr int32_t kGoalWorth = 1'000'000;
  constexpr int32_t kStreakWorth = 70;
  find_placements(node.stack, play.from, modern_, placements_);
  for (const Placement& placement : placements_) {
    if (placement.y >= well_height_) continue;
    if (depth_ == 0 && std::ranges::find(ruled_out_, placement) != ruled_out_.end()) continue;
    Node child = node;
    child.hand = play.rest;
    child.stack.add(placement);
    const uint32_t rows = child.stack.full_rows();
    child.stack.remove_rows(rows);
    const Clear clear = child.chain.add(std::popcount(rows), placement.spin,
                                        rows != 0 && child.stack.used_rows() == 0);
    child.lines += clear.lines;
    child.earned += judge_clear(clear, placement.kind, effort_.style);
    if (depth_ == 0) {
      child.first = placement;
      if (effort_.noise > 0) child.earned += rng_.below(effort_.noise);
    }
    child.worth = child.earned + judge_stack(child.stack, effort_.style, danger_height_);
    if (effort_.style == Style::Attack && child.chain.difficult > 0) child.worth += kStreakWorth;
    if (child.lines >= lines_to_goal_) child.worth += kGoalWorth;
    if (size_of(next_layer_) < effort_.beam || child.worth > next_layer_.back().worth) offer(child);
  }
}

bool Search::advance() {
  const Node& parent = layer_[expanded_++];
  for (const Play& play : supply_.plays(parent.hand)) place_each(parent, play);
  if (expanded_ < size_of(layer_)) return true;
  if (next_layer_.empty()) return false;
  layer_.swap(next_layer_);
  next_layer_.clear();
  expanded_ = 0;
  // The soonest way to the goal needs no more thought, and neither does a move that every line
  // shares.
  const auto agrees = [this](const Node& node) { return node.first == layer_[0].first; };
  return ++depth_ < std::min(effort_.depth, supply_.size()) && layer_[0].lines < lines_to_goal_ &&
         !std::ranges::all_of(layer_, agrees);
}

Placement Search::best() const { return layer_[0].first; }

}  // namespace cellcade::blocks
