// The daily challenge: a mode and a seed from the UTC date, the same for everybody.
#pragma once

#include "app/store/records.h"

namespace cellcade {

// The number of days since 1970.
uint32_t daily_seed(Clock clock);
// The games take turns, and so do each game's modes.
Plan daily_plan(Catalog catalog, Clock clock);
// How many days in a row have a daily run, up to today or yesterday.
int32_t daily_streak(const Records& records, Clock clock);
std::optional<int32_t> daily_best(const Records& records, const Plan& plan);

}  // namespace cellcade
