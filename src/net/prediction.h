// A guess at the present, from a confirmed run and the inputs that are known after it. A seat whose
// inputs have not come yet is taken to go on holding what it held.
#pragma once

#include "net/merged_run.h"

namespace cellcade::net {

struct Prediction {
  World world;
  std::vector<Event> events{};  // All that happens after the confirmed run.
  // The tick of the end, or of a decisive event, that the guess has come upon. The world then
  // stands just before it, because it may never happen.
  Tick halted_at = kNever;
};

// Plays to the end of the tick `to`, and applies the inputs of the tick after it too, so that a
// press shows at once.
Prediction predict(const MergedRun& merged, Tick to);

}  // namespace cellcade::net
