// Today's challenge, at the top of the home screen.
#pragma once

#include "app/screens/context.h"

namespace cellcade {

// It draws nothing if no game of the catalog takes part.
void draw_daily_banner(Ui& ui, Context& app);

}  // namespace cellcade
