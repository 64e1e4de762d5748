#include "game/backdrop.h"

#include <algorithm>

namespace cellcade {

void fill_backdrop(Scene& scene, Box area, Rgb top, Rgb bottom) {
  scene.sprite(area.inset(-1), 0, decor(top), {decor(bottom)});
}

float backdrop_scale(Box area) { return std::clamp(std::min(area.w, area.h) / 600, 0.35F, 1.2F); }

void paint_monitor(Scene& scene, Box area, int32_t /*chapter*/) {
  fill_backdrop(scene, area, 0x24262E, 0x14151A);
  for (int32_t line = 0; static_cast<float>(4 * line) < area.h; ++line) {
    scene.rect({0, static_cast<float>(4 * line), area.w, 1}, decor(0), 0.22F);
  }
}

void paint_desktop(Scene& scene, Box area, int32_t /*chapter*/) {
  scene.rect(area, decor(0x007070));
}

}  // namespace cellcade
