// Watches a run of Tag for the awards of goals.h.
#pragma once

#include "game/events.h"
#include "game/goals.h"
#include "games/tag/state.h"

namespace cellcade::tag {

class Tracker {
 public:
  void see(const State& state, const Event& event, uint8_t seat, Feats& feats);
  void finish(const State& state, View view, Feats& feats) const;

 private:
  void see_match_tag(const State& state, const Event& event, Side own, Feats& feats);
  void see_survival(const State& state, const Event& event, Feats& feats) const;

  Tick last_tag_at_ = 0;  // Before the first tag, this is the start of the match.
  int32_t largest_deficit_ = 0;
  bool has_dashed_ = false;
};

}  // namespace cellcade::tag
