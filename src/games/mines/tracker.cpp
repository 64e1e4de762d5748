#include "games/mines/tracker.h"

#include "games/mines/goals.h"

namespace cellcade::mines {

void Tracker::see(const State& state, const Event& event, uint8_t seat, Feats& feats) {
  if (event.seat != seat) return;
  // A chain opens the first cell of each later board by itself.
  if (event.kind == kOpened && event.at == state.moved_at) see_opening(state, event, feats);
  if (event.kind == kCleared) see_clearing(state, event, feats);
  if (event.kind == kFlagged) {
    has_flagged_ = true;
    has_flagged_wrongly_ = has_flagged_wrongly_ || !state.mines.has(event.place);
  }
}

void Tracker::see_opening(const State& state, const Event& event, Feats& feats) {
  if (opened_at_.full()) opened_at_.remove(0);
  opened_at_.push_back(event.at);
  feats.award_if(opened_at_.full() && event.at - opened_at_[0] <= 5 * kSecond, kQuickHands);
  feats.award_if(event.value >= 120, kSpringTide);
  feats.award_if(event.detail >= 5, kBroadStroke);
  for (const Cell cell : block_around(event.place, state.plot)) {
    feats.award_if(state.open.has(cell) && state.mines.count_around(cell) >= 6, kSurrounded);
  }
}

void Tracker::see_clearing(const State& state, const Event& event, Feats& feats) const {
  const bool is_medium_or_more = state.plot.mines >= kPlots[1].mines;
  feats.award_if(is_medium_or_more && state.flags.count() >= 30 && !has_flagged_wrongly_,
                 kSurveyor);
  feats.award_if(is_medium_or_more && !has_flagged_, kBareHands);
  feats.award_if(state.plot.mines >= kPlots[2].mines, kLongWalk);
  feats.award_if(state.board - state.rules[kFirstBoard] + 1 >= 7, kLongChain);
  feats.award_if(state.board > 0 && event.value < 5 * kSecond, kLastGasp);
}

}  // namespace cellcade::mines
