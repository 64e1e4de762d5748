// The bot searches by expectimax: it takes the move whose outcome is best on average, over all the
// cells where the next tiles could appear. It never reads the seed.
#include "games/merge/merge.h"

namespace cellcade::merge {
namespace {

using Merit = int64_t;

constexpr Merit kStuck = -1'000'000'000'000;
// A stand-in that reacts this slowly plays as a beginner does, and looks only one move ahead.
constexpr Tick kBeginnerReactionMs = 800;
constexpr Tick kOwnPaceMs = 120;
constexpr Tick kWatchedPaceMs = 320;

// A line is good if it has room and equal neighbours, and if its tiles only rise or only fall.
Merit merit_of_line(const Board& board, int32_t first, int32_t step) {
  Merit merit = 0;
  Merit rise = 0;
  Merit fall = 0;
  Merit last_weight = 0;
  Rank last_tile = kEmpty;
  for (int32_t i = 0; i < board.side; ++i) {
    const Rank rank = board.ranks[first + i * step];
    if (rank == kRock) continue;
    const Merit cube = Merit{rank} * rank * rank;
    const Merit weight = cube * rank;
    if (i > 0) (weight > last_weight ? rise : fall) += std::abs(weight - last_weight);
    last_weight = weight;
    // Every tile costs, so two that have merged are better than two that have not.
    merit += rank == kEmpty ? 300 : rank == last_tile ? 1200 : 0;
    merit -= cube * (12 + 2 * rank);
    if (rank != kEmpty) last_tile = rank;
  }
  return merit - 45 * std::min(rise, fall);
}

Merit merit_of(const Board& board) {
  Merit merit = 0;
  for (int32_t line = 0; line < board.side; ++line) {
    merit += merit_of_line(board, line * board.side, 1) + merit_of_line(board, line, board.side);
  }
  return merit;
}

struct Choice {
  uint8_t control = 0;
  Merit merit = kStuck;
};

// With an `rng`, it picks at random among moves that are nearly as good as each other.
Choice best_move(const Board& board, int32_t depth, Rng* rng = nullptr);

// The average over the tiles that could come next. The rare 4 counts only where room is short.
Merit expected_merit(Board board, int32_t depth) {
  if (depth == 0) return merit_of(board);
  const int32_t free = board.free_cells();
  Merit total = 0;
  for (int32_t place = 0; place < board.area(); ++place) {
    if (board.ranks[place] != kEmpty) continue;
    board.ranks[place] = 1;
    const Merit with_two = best_move(board, depth).merit;
    board.ranks[place] = 2;
    total += 9 * with_two + (free <= 3 ? best_move(board, depth).merit : with_two);
    board.ranks[place] = kEmpty;
  }
  return total / (10 * Merit{std::max(1, free)});
}

Choice best_move(const Board& board, int32_t depth, Rng* rng) {
  Choice best{.merit = kStuck - 1};
  for (const uint8_t control : {kUp, kDown, kLeft, kRight}) {
    Board moved = board;
    if (!moved.slide(control)) continue;
    const Merit noise = rng != nullptr ? rng->below(100) : 0;
    const Merit merit = std::max(kStuck, expected_merit(moved, depth - 1)) + noise;
    if (merit > best.merit) best = {control, merit};
  }
  return best;
}

// How many of its own moves it looks ahead. A full board needs more care, and has fewer branches.
int32_t depth_for(const BotRole& role, const Board& board) {
  if (role.reaction_ms >= kBeginnerReactionMs) return 1;
  if (role.error_percent > 0 || role.strength > 0) return 2;
  const int32_t free = board.free_cells();
  return free <= 1 ? 4 : free <= 6 ? 3 : 2;
}

}  // namespace

Tick Merge::think(Bot& bot, const State& state, Tick /*now*/, Pad& pad) {
  const BotRole& role = bot.role;
  const bool slips = bot.rng.below(100) < role.error_percent;
  pad.tap(slips ? static_cast<uint8_t>(bot.rng.below(size_of(kWays)))
                : best_move(state.board, depth_for(role, state.board), &bot.rng).control);
  if (role.reaction_ms > 0) return role.reaction_ms;
  return role.strength > 0 ? kWatchedPaceMs : kOwnPaceMs;
}

}  // namespace cellcade::merge
