// The keys that were pressed for the present piece of a replay, as a row of small pictures.
#pragma once

#include "app/play/moments.h"
#include "app/ui/ui.h"

namespace cellcade {

constexpr float kKeyStripHeight = 28;

// At the very moment when a piece locks, the keys are still that piece's. A key that is down is
// lit.
void draw_key_strip(Ui& ui, Box strip, const Replay& replay, const Moments& moments, Tick now);

}  // namespace cellcade
