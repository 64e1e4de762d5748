// The daily challenge: a mode and a seed from the UTC date, the same for everybody.
#pragma once

#include "run/plan.h"

namespace cellcade {

// The games take turns, and so do each game's modes.
Plan daily_plan(Catalog catalog, uint32_t day);

}  // namespace cellcade
