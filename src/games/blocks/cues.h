// How the events of Blocks look and sound.
#pragma once

#include "game/events.h"

namespace cellcade::blocks {

constexpr Cue kTurned{Effect::None, 523, 15};
constexpr Cue kLocked{Effect::None, 147, 40};
constexpr Cue kRowCleared{Effect::Flash, 784, 120};
constexpr Cue kLevelRose{Effect::None, 1047, 200};

}  // namespace cellcade::blocks
