#include "games/tag/tracker.h"

#include "games/tag/events.h"
#include "games/tag/goals.h"
#include "games/tag/match.h"
#include "games/tag/sprinter.h"
#include "games/tag/survival.h"

namespace cellcade::tag {
namespace {

constexpr Tick kUntouchableMs = 30 * kSecond;

}  // namespace

void Tracker::see(const State& state, const Event& event, uint8_t seat, Feats& feats) {
  if (event.kind == kDashed && event.seat == seat) has_dashed_ = true;
  feats.award_if(event.kind == kTaggedComputer, kTimeTraveller);
  if (state.has_chasers()) {
    see_survival(state, event, feats);
  } else if (state.smooth() && event.kind == kTagged) {
    see_match_tag(state, event, static_cast<Side>(seat), feats);
  }
}

void Tracker::see_match_tag(const State& state, const Event& event, Side own, Feats& feats) {
  const Tick since_last_tag = event.at - last_tag_at_;
  if (event.seat == own) {
    feats.award_if(since_last_tag >= kUntouchableMs, kUntouchable);
  } else {
    feats.award_if(is_dashing(state, own, event.at), kPounce);
    feats.award_if(last_tag_at_ > 0 && since_last_tag <= 3 * kSecond, kRightBack);
    // A runner is furthest behind at the moment when they stop being "it".
    largest_deficit_ = std::max(largest_deficit_,
                                match::score_of(state, other(own)) - match::score_of(state, own));
  }
  last_tag_at_ = event.at;
}

void Tracker::see_survival(const State& state, const Event& event, Feats& feats) const {
  const Survival& survival = state.survival;
  const bool unharmed = survival.lives == state.rules[kLives];
  feats.award_if(event.kind == kChaserWoke && survival.chasers.size() >= 4 && unharmed, kPopular);
  if (event.kind != kSparkCollected) return;
  feats.award_if(event.value >= survival::kLongestStreak, kLiveWire);
  feats.award_if(survival.score >= 30 && !has_dashed_, kNoHurry);
  const auto is_close = [&](const Chaser& chaser) {
    return event.at >= chaser.wakes_at && within(chaser.body.at, event.place, 3 * kMicro / 2);
  };
  feats.award_if(!in_grace(state, event.at) && std::ranges::any_of(survival.chasers, is_close),
                 kUnderTheirNoses);
}

void Tracker::finish(const State& state, View view, Feats& feats) const {
  if (!state.smooth() || state.has_chasers()) return;
  feats.award_if(state.it != view.seat && view.now - last_tag_at_ >= kUntouchableMs, kUntouchable);
  feats.award_if(outcome_for(view.seat, state.outcome) == Outcome::Won && largest_deficit_ >= 10,
                 kComeback);
}

}  // namespace cellcade::tag
