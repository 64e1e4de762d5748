#include "games/five/tracker.h"

#include "games/five/goals.h"

namespace cellcade::five {
namespace {

bool is_on_edge(Cell cell) { return !inside(cell - Cell{1, 1}, kSide - 2, kSide - 2); }

}  // namespace

void Tracker::see(const State& state, const Event& event, uint8_t seat, Feats& feats) {
  if (event.kind == kRefused || state.board[spot_at(event.place)] != stone_of(seat)) return;
  if (event.kind == kPlaced) {
    const auto threat = static_cast<Threat>(event.value);
    if (threat != Threat::Five) fours_running_ = threat >= Threat::Four ? fours_running_ + 1 : 0;
    feats.award_if(event.detail == kTwoThrees, kDoubleThree);
    feats.award_if(event.detail == kFourAndThree, kFourThree);
    feats.award_if(event.detail == kTwoFours, kDoubleFour);
    return;
  }
  const bool moved_second = state.rules[kFirst] != seat + 1 && !state.is_puzzle();
  feats.award_if(event.value > kWinningLength, kOverline);
  feats.award_if(fours_running_ >= 4, kRelentless);
  feats.award_if(is_on_edge(state.line_from) || is_on_edge(state.line_to), kOnTheEdge);
  feats.award_if(moved_second && state.rules[kStrength] >= 3, kFromBehind);
  feats.award_if(state.placed[seat] >= 25, kLongGame);
  feats.award_if(state.stones_allowed == kLongestPuzzle, kDeepThought);
}

}  // namespace cellcade::five
