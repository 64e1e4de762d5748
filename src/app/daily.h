// The daily challenge: a mode and a seed from the UTC date, the same for everybody.
#pragma once

#include "app/outbox.h"
#include "run/plan.h"

namespace cellcade {

// The number of days since 1970, which is also the seed of that day's challenge.
uint32_t day_of(Clock clock);
// The games take turns, and so do each game's modes.
Plan daily_plan(Catalog catalog, uint32_t day);

}  // namespace cellcade
