// Carries out the actions of the settings, the keys and the Embed screen.
#pragma once

#include "app/action.h"
#include "app/arcade.h"

namespace cellcade {

void configure(Arcade& arcade, Action action, int32_t value);

}  // namespace cellcade
