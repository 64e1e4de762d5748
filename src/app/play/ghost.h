// A replay that plays in step with a run, so that the player can race it.
#pragma once

#include "app/data/record.h"
#include "run/timeline.h"

namespace cellcade {

struct Ghost {
  Timeline timeline;
  std::optional<int32_t> result;  // What it comes to in the end.
  Splits splits;

  static Ghost of(Timeline timeline) {
    timeline.seek(timeline.replay().end);
    const std::optional<int32_t> result = result_of(*timeline.replay().plan.mode, timeline.world());
    const Splits splits = timeline.world().status().splits;
    return {std::move(timeline), result, splits};
  }
};

}  // namespace cellcade
