// Today's challenge, at the top of the home screen.
#pragma once

#include "app/screens/context.h"

namespace cellcade {

// Returns its height. That is 0 if the site has no challenge today.
float draw_daily_banner(Ui& ui, Context& app);

}  // namespace cellcade
