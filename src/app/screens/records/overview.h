// The first tab of the records: every game with each mode's medal, stars, best run and trend.
#pragma once

#include "app/screens/context.h"

namespace cellcade {

// Returns the table of the mode that was pressed, or null.
const Table* draw_overview(Ui& ui, Context& app);

}  // namespace cellcade
