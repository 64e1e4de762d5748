#include "games/merge/tracker.h"

#include "games/merge/goals.h"

namespace cellcade::merge {
namespace {

// Whether four cells in a line begin at 32 or more, and double from each to the next.
bool has_staircase(const Board& board) {
  for (int32_t place = 0; place < board.area(); ++place) {
    const Rank lowest = board.ranks[place];
    if (lowest < 5 || lowest == kRock) continue;
    for (const Cell way : kWays) {
      int32_t steps = 1;
      Cell next = board.cell_at(place) + way;
      for (; inside(next, board.side, board.side); next = next + way, ++steps) {
        if (board.ranks[cell_number(next, board.side)] != lowest + steps) break;
      }
      if (steps >= 4) return true;
    }
  }
  return false;
}

}  // namespace

void Tracker::see(const State& state, const Event& event, uint8_t seat, Feats& feats) {
  if (event.seat != seat || event.kind != kSlid) return;
  const Board& board = state.board;
  const int32_t highest = number_of(board.highest());
  merging_moves_ = event.detail > 0 ? merging_moves_ + 1 : 0;
  used_ |= controls_of(state.moved_control);
  was_full_ = was_full_ || board.free_cells() == 0;

  feats.award_if(event.detail >= 4, kQuartet);
  feats.award_if(merging_moves_ >= 12, kCascade);
  feats.award_if(has_staircase(board), kStaircase);
  feats.award_if(was_full_ && 2 * board.free_cells() >= board.area(), kBreathingRoom);
  feats.award_if(highest >= 128 && used_ != controls_of(kUp, kDown, kLeft, kRight), kThreeWays);
  feats.award_if(highest >= 256 && board.side == 3, kSmallWonder);
  feats.award_if(highest >= 1024, kThousand);
  feats.award_if(highest >= 2048, kTheTile);
  feats.award_if(highest >= 4096 && board.side == 4, kTwiceOver);
}

}  // namespace cellcade::merge
