// The plain surround of a classic mode: the dark face of a monitor, or a desktop of its time.
#pragma once

#include "game/scene.h"

namespace cellcade {

inline void paint_monitor(Scene& scene, Box area, int32_t /*chapter*/) {
  scene.sprite(area.inset(-1), 0, decor(0x24262E), {decor(0x14151A)});
  for (int32_t line = 0; static_cast<float>(4 * line) < area.h; ++line) {
    scene.rect({0, static_cast<float>(4 * line), area.w, 1}, decor(0), 0.22F);
  }
}

inline void paint_desktop(Scene& scene, Box area, int32_t /*chapter*/) {
  scene.rect(area, decor(0x007070));
}

}  // namespace cellcade
