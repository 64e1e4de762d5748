#include "games/snake/tracker.h"

#include <cstdlib>

#include "game/seats.h"
#include "games/snake/events.h"
#include "games/snake/goals.h"

namespace cellcade::snake {
namespace {

void see_growth(const State& state, uint8_t seat, Feats& feats) {
  const int32_t length = state.seats[seat].body.length();
  feats.award_if(2 * length >= state.field.area(), kHalfFull);
  feats.award_if(count_twists(state.rules) >= 6 && length >= 25, kTheWorks);
}

}  // namespace

void Tracker::see(const State& state, const Event& event, uint8_t seat, Feats& feats) {
  if (event.kind == kBoutBegan) bout_began_at_ = event.at;
  if (event.kind == kBonusCame) bonus_until_ = state.bonus[0].until;
  if (event.kind == kBonusWent) {
    bonuses_running_ = 0;
    missed_bonus_at_ = event.at;
  }
  if (event.seat != seat) return;
  switch (event.kind) {
    case kTurned: see_turn(state, state.seats[seat], feats); break;
    case kAte: see_meal(state, event, feats); break;
    case kAteBonus:
      feats.award_if(++bonuses_running_ >= 5, kStargazer);
      feats.award_if(bonus_until_ - event.at <= kSecond, kNickOfTime);
      break;
    case kWarped: warped_at_ = event.at; break;
    case kJumped:
      warped_at_ = event.at;
      see_growth(state, seat, feats);
      break;
    case kStoneCame: feats.award_if(state.stones.size() >= 20, kRockGarden); break;
    case kPoisoned: meals_since_poison_ = 0; break;
    case kLanternLow: meals_since_low_lantern_ = 0; break;
    case kBoutWon:
      if (state.level == 0) break;
      feats.star_if(true, state.level, 0);
      feats.star_if(missed_bonus_at_ < bout_began_at_, state.level, 1);
      feats.star_if(event.at - bout_began_at_ <= par_time(state.level), state.level, 2);
      break;
    default: break;
  }
}

void Tracker::see_turn(const State& state, const Player& player, Feats& feats) {
  const int32_t queued = player.turns.size();
  const Cell from = queued > 1 ? player.turns[queued - 2] : player.heading;
  const Cell to = player.turns.back();
  const int32_t side = from.x * to.y - from.y * to.x;
  turns_one_way_ = side + (sign(turns_one_way_) == side ? turns_one_way_ : 0);
  feats.award_if(std::abs(turns_one_way_) >= 12, kDizzy);

  // A later turn in the queue is not taken from where the head is now.
  if (queued > 1 || player.body.length() < 10) return;
  const Cell ahead = state.field.next(player.body.head(), from);
  const Cell next = state.field.next(player.body.head(), to);
  feats.award_if(!state.field.is_open(ahead) && state.is_free(next), kCloseShave);
  feats.award_if(next == player.body.tail(), kOuroboros);
}

void Tracker::see_meal(const State& state, const Event& event, Feats& feats) {
  feats.award_if(event.at - ate_at_[0] <= 2 * kSecond, kGobble);
  feats.award_if(event.at - warped_at_ <= kSecond, kShortCut);
  feats.award_if(state.has(kPoison) && ++meals_since_poison_ >= 25, kPickyEater);
  feats.award_if(state.has(kDarkness) && ++meals_since_low_lantern_ >= 20, kNightOwl);
  see_growth(state, event.seat, feats);
  ate_at_ = {ate_at_[1], event.at};
}

void Tracker::finish(const State& state, View view, Feats& feats) {
  const bool swept = outcome_for(view.seat, state.outcome) == Outcome::Won &&
                     state.wins[other_seat(view.seat)] == 0;
  feats.award_if(state.is_duel() && state.rules[kStrength] >= 2 && swept, kCleanSweep);
}

}  // namespace cellcade::snake
