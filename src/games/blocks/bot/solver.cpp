#include "games/blocks/bot/solver.h"

#include <algorithm>

#include "games/blocks/bot/judge.h"

namespace cellcade::blocks {
namespace {

constexpr int32_t kMostNodes = 100'000;
// It builds no higher than this over the stack, which is enough for the roof of a T-spin triple.
constexpr int32_t kHeadroom = 3;
constexpr int32_t kHighestCeiling = 20;

int32_t empty_cells(const Stack& stack, uint32_t rows) {
  int32_t cells = 0;
  for (int32_t x = 0; x < stack.width; ++x) cells += std::popcount(rows & ~stack.columns[x]);
  return cells;
}

// Whether the lowest rows could be filled exactly, as far as counting can tell. No piece crosses
// between two columns that together fill every row, so each side needs a multiple of four cells.
bool can_be_tiled(const Stack& stack, int32_t rows, int32_t pieces) {
  const uint32_t all = (1U << rows) - 1;
  int32_t cells = 0;
  for (int32_t x = 0; x < stack.width; ++x) {
    cells += std::popcount(all & ~stack.columns[x]);
    const uint32_t next = x + 1 < stack.width ? stack.columns[x + 1] : all;
    if (((stack.columns[x] | next) & all) == all && cells % 4 != 0) return false;
  }
  return cells <= 4 * pieces;
}

// The fewest cells that would fill so many rows.
int32_t cells_to_clear(const Stack& stack, int32_t ceiling, int32_t rows) {
  FixedVector<int32_t, kHighestCeiling> gaps;
  for (int32_t y = 0; y < ceiling; ++y) gaps.push_back(empty_cells(stack, 1U << y));
  int32_t cells = 0;
  for (; rows > 0 && !gaps.empty(); --rows) {
    cells += gaps.remove(static_cast<int32_t>(std::ranges::min_element(gaps) - gaps.begin()));
  }
  return cells;
}

uint32_t grey_rows_of(const Well& well) {
  uint32_t rows = 0;
  for (const std::string& row : well.stack_rows()) {
    rows = (rows << 1U) | (row.find(letter_of(Kind::Filler)) != std::string::npos ? 1U : 0U);
  }
  return rows;
}

}  // namespace

bool Solver::suits(const State& state, const Player& player) {
  return state.rules[kTask] != kNoTask && player.dealer.ends() &&
         player.dealer.left() <= state.rules[kPreviews];
}

void Solver::begin(const State& state, const Player& player) {
  supply_ = Supply(state, player);
  task_ = state.rules[kTask];
  const Well& well = player.well;
  const int32_t height = well.height() - well.stack_top();
  open_.assign(1, {.stack = Stack::of(well),
                   .hand = {player.hold},
                   .grey_rows = grey_rows_of(well),
                   .tasks_left = state.rules[kTaskCount] - player.tasks_done,
                   .ceiling = std::min({height + kHeadroom, well.height(), kHighestCeiling})});
  found_.reset();
  expanded_ = 0;
}

Solver::Node Solver::after(const Node& node, const Placement& placement, Hand rest) const {
  Node child = node;
  child.hand = rest;
  if (node.first.kind == Kind::None) child.first = placement;
  child.stack.add(placement);
  const uint32_t rows = child.stack.full_rows();
  if (rows == 0) return child;
  child.stack.remove_rows(rows);
  child.grey_rows = without_rows(child.grey_rows, rows);
  const int32_t lines = std::popcount(rows);
  child.ceiling -= lines;
  bool done = placement.spin == Spin::Full && lines >= rows_to_spin(task_);
  if (task_ == kEmptyWell) done = child.stack.used_rows() == 0;
  if (task_ == kDigOut) done = child.grey_rows == 0;
  if (done) --child.tasks_left;
  return child;
}

bool Solver::has_hope(const Node& node) const {
  const int32_t pieces = supply_.left(node.hand);
  if (pieces == 0) return false;
  if (task_ == kDigOut) return empty_cells(node.stack, node.grey_rows) <= 4 * pieces;
  if (task_ != kEmptyWell) {
    const int32_t rows = node.tasks_left * rows_to_spin(task_);
    return supply_.left(node.hand, Kind::T) >= node.tasks_left &&
           cells_to_clear(node.stack, node.ceiling, rows) <= 4 * pieces;
  }
  const auto height = static_cast<int32_t>(std::bit_width(node.stack.used_rows()));
  for (int32_t rows = std::max(1, height); rows <= node.ceiling; ++rows) {
    if (can_be_tiled(node.stack, rows, pieces)) return true;
  }
  return false;
}

bool Solver::advance() {
  const Node node = open_.back();
  open_.pop_back();
  const int32_t older = size_of(open_);
  for (const Play& play : supply_.plays(node.hand)) {
    find_placements(node.stack, play.from, true, placements_);
    for (const Placement& placement : placements_) {
      if (placement.y + pose_of(placement.kind, placement.turns).size.y > node.ceiling) continue;
      Node child = after(node, placement, play.rest);
      if (child.tasks_left == 0) {
        found_ = child.first;
        return false;
      }
      if (!has_hope(child)) continue;
      // The tidiest stack is tried first.
      child.worth = judge_stack(child.stack, Style::Tidy, kHighestCeiling);
      const auto is_no_better = [&](const Node& other) { return other.worth <= child.worth; };
      open_.insert(std::partition_point(open_.begin() + older, open_.end(), is_no_better), child);
    }
  }
  return ++expanded_ < kMostNodes && !open_.empty();
}

}  // namespace cellcade::blocks
