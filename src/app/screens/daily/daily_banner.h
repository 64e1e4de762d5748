// Today's challenge, at the top of the home screen.
#pragma once

#include "app/screens/context.h"

namespace cellcade {

// The plan is that of today's challenge. Returns the banner's height.
float draw_daily_banner(Ui& ui, Context& app, const Plan& plan);

}  // namespace cellcade
