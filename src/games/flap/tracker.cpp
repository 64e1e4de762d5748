#include "games/flap/tracker.h"

#include "games/flap/goals.h"

namespace cellcade::flap {

void Tracker::see(const State& state, const Event& event, uint8_t seat, Feats& feats) {
  if (event.seat != seat) return;
  if (event.kind == kFlapped) {
    has_dived_ = has_dived_ || event.at - flapped_at_ >= 800;
    has_soared_ = has_soared_ || state.bird.y < 2 * kMicro;
    flapped_at_ = event.at;
  }
  if (event.kind == kPassed) see_gate(state, event, feats);
  if (event.kind == kAte) feats.award_if(event.value >= 10, kBerryPicker);
  if (event.kind != kFinished) return;
  const bool ate_all = state.berries == state.berries_laid;
  feats.star_if(true, state.rules[kLevel], 0);
  feats.star_if(ate_all, state.rules[kLevel], 1);
  feats.star_if(state.grazes == 0, state.rules[kLevel], 2);
  feats.award_if(ate_all && state.grazes == 0, kFlawless);
}

void Tracker::see_gate(const State& state, const Event& event, Feats& feats) {
  clean_running_ = event.detail == 0 ? clean_running_ + 1 : 0;
  moving_running_ = state.sky[event.place.x].sway != 0 ? moving_running_ + 1 : 0;
  feats.award_if(event.value >= 10, kFledgling);
  feats.award_if(event.value >= 75, kMigration);
  feats.award_if(state.grazes >= 3, kWhisker);
  feats.award_if(clean_running_ >= 25, kCleanAir);
  feats.award_if(moving_running_ >= 4, kMovingTarget);
  feats.award_if(has_dived_, kNosedive);
  feats.award_if(has_soared_, kHeadInTheClouds);
}

}  // namespace cellcade::flap
