#include "games/blocks/tracker.h"

#include "game/seats.h"
#include "games/blocks/events.h"
#include "games/blocks/goals.h"

namespace cellcade::blocks {

void Tracker::see(const State& state, const Event& event, uint8_t seat, Feats& feats) {
  if (event.kind == kRoundBegan) was_in_danger_ = false;
  // A puzzle hands these feats to the player on a plate, so they do not count there.
  if (event.seat != seat || state.is_puzzle()) return;
  if (event.kind == kHeld) has_held_ = true;
  if (event.kind == kWellEmptied) was_in_danger_ = false;
  if (event.kind != kLocked) return;
  const Player& player = state.players[seat];
  if (!state.modern()) return feats.award_if(player.lines >= 20, kOldSchool);

  const Clear& clear = player.last_lock;
  feats.award_if(clear.lines >= 4, kFourAtOnce);
  feats.award_if(clear.lines >= 2 && clear.spin == Spin::Full, kCorkscrew);
  feats.award_if(clear.back_to_back >= 3, kUnbroken);
  feats.award_if(clear.combo >= 4, kCombo);
  feats.award_if(clear.emptied, kSpotless);
  feats.award_if(clear.lines > 0 && player.level >= 20, kFreeFall);

  const int32_t stack_height = player.well.height() - player.well.stack_top();
  was_in_danger_ = was_in_danger_ || stack_height >= 16;
  feats.award_if(was_in_danger_ && clear.lines > 0 && stack_height <= 4, kBackFromTheBrink);
}

void Tracker::finish(const State& state, View view, Feats& feats) const {
  const Rules& rules = state.rules;
  const bool won = outcome_for(view.seat, state.outcome) == Outcome::Won;
  feats.award_if(won && state.is_puzzle() && rules[kTask] == kSpinTriple, kDeepSpin);
  feats.award_if(won && state.is_drill() && state.players[0].tally.faults == 0, kNoWastedKey);
  feats.award_if(won && state.is_race() && rules[kGoalLines] >= 100, kLongHaul);
  const bool lost_none = state.players[other_seat(view.seat)].rounds_won == 0;
  feats.award_if(won && state.has_rounds() && lost_none, kCleanSheet);
  feats.award_if(state.reached_goal && rules[kGoalLines] >= 40 && !has_held_, kAsTheyCome);
}

}  // namespace cellcade::blocks
