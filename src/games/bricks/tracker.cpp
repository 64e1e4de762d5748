#include "games/bricks/tracker.h"

#include <bit>
#include <cstdlib>

#include "games/bricks/events.h"
#include "games/bricks/goals.h"

namespace cellcade::bricks {

void Tracker::see(const State& state, const Event& event, uint8_t /*seat*/, Feats& feats) {
  if (!state.free_ball()) return;
  const Court& court = state.court;
  switch (event.kind) {
    case kLaunched: first_serve_at_ = std::min(first_serve_at_, event.at); break;
    case kHitPaddle: see_return(court, event, feats); break;
    case kBroke:
      feats.award_if(court.streak >= 40, kOnARoll);
      feats.award_if(!court.serving && event.at - court.touched >= 8 * kSecond, kHandsOff);
      break;
    case kExploded:
      // One blast lights the next within a fraction of a second.
      explosions_running_ = event.at - exploded_at_ <= kSecond / 2 ? explosions_running_ + 1 : 1;
      exploded_at_ = event.at;
      feats.award_if(explosions_running_ >= 5, kChainReaction);
      break;
    case kCollected: see_capsule(court, event, feats); break;
    case kLifeLost:
      lost_life_on_wall_ = true;
      clean_walls_running_ = tip_returns_running_ = 0;
      break;
    case kLevelCleared: see_cleared_wall(state, event.at, feats); break;
    case kPerkTaken:
    case kPerkWorked: see_perks(state, event.at, feats); break;
    default: break;
  }
}

void Tracker::finish(const State& state, View /*view*/, Feats& feats) {
  feats.award_if(state.ascends() && state.outcome == Outcome::Won, kSummit);
}

void Tracker::see_perks(const State& state, Tick now, Feats& feats) {
  const Ascent& ascent = state.court.ascent;
  uint32_t families = 0;
  int32_t at_work = 0;
  for (const Perk perk : ascent.build) {
    families |= 1U << static_cast<uint32_t>(family_of(perk));
    at_work += ascent.last_acted_at[perk] > 0 && now - ascent.last_acted_at[perk] < kSecond ? 1 : 0;
    feats.award_if(ascent.ranks[perk] == 3 && state.rules[kPickRanks] == 1, kSpecialist);
  }
  feats.award_if(std::popcount(families) == 4, kAllRounder);
  feats.award_if(at_work >= 5, kClockwork);
}

void Tracker::see_return(const Court& court, const Event& event, Feats& feats) {
  const bool on_tip = 4 * std::abs(event.place.x - court.paddle.x) >= 3 * court.paddle.half;
  tip_returns_running_ = on_tip ? tip_returns_running_ + 1 : 0;
  feats.award_if(tip_returns_running_ >= 3, kFingertips);
}

void Tracker::see_capsule(const Court& court, const Event& event, Feats& feats) {
  powers_caught_ |= 1U << event.value;
  feats.award_if(std::popcount(powers_caught_) >= 6, kCollector);
  feats.award_if(court.balls.size() >= 6, kJuggler);
  const auto is_active = [&](Tick ends) { return event.at < ends; };
  feats.award_if(std::ranges::count_if(court.power_ends, is_active) >= 3, kFullyLoaded);
}

void Tracker::see_cleared_wall(const State& state, Tick now, Feats& feats) {
  const int32_t level = state.court.level;
  if (!state.ascends()) {
    feats.star_if(true, level, 0);
    feats.star_if(!lost_life_on_wall_, level, 1);
    feats.star_if(now - first_serve_at_ <= par_time(state.rules, level), level, 2);
  }
  feats.award_if(state.court.lives == 1, kByAThread);
  if (!lost_life_on_wall_) feats.award_if(++clean_walls_running_ >= 3, kSafeHands);
  lost_life_on_wall_ = false;
  first_serve_at_ = kNever;
}

}  // namespace cellcade::bricks
