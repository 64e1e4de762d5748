#include "games/mines/scenery.h"

#include "game/backdrop.h"
#include "game/scatter.h"

namespace cellcade::mines {

// Banks of turf lie one before the other, each with tufts of grass along its crest.
void paint_dunes(Scene& scene, Box area, int32_t /*chapter*/) {
  fill_backdrop(scene, area, kDeep, 0x11505A);
  const float size = backdrop_scale(area);
  Scatter scatter(3);
  for (int32_t bank = 0; bank < 5; ++bank) {
    const float depth = progress(bank, 0, 4);
    const Rgb colour = blend(0x0F434E, bank == 4 ? 0x6F7358 : 0x1D7268, 0.15F + 0.7F * depth);
    const float top = area.h * (0.16F + 0.185F * static_cast<float>(bank));
    for (int32_t i = 0; i <= static_cast<int32_t>(area.w / (300 * size)) + 1; ++i) {
      const Point crest{(static_cast<float>(i) + scatter.between(-0.4F, 0.2F)) * 300 * size,
                        top + scatter.between(-22, 22) * size};
      const float radius = scatter.between(420, 560) * size;
      scene.disc(crest + Point{0, radius}, radius, decor(colour));
      for (int32_t blade = -3; blade <= 3; ++blade) {
        const Point root = crest + Point{2.5F * static_cast<float>(blade), 3} * size;
        const Point tip = around(0.026F * static_cast<float>(blade)) * scatter.between(16, 32);
        scene.stroke(root, root + tip * size, 2.5F * size, decor(blend(colour, 0x5FD6B0, 0.16F)));
      }
    }
  }
}

void paint_plot(Scene& scene, Box area, int32_t /*chapter*/) {
  const float rim = std::max(area.w, area.h) * 0.008F;
  scene.haze(area.inset(-2 * rim).moved({0, 2 * rim}), 8 * rim, decor(0), 0.55F);
  scene.add({Form::Rect, decor(0xB89A66), area.inset(-rim), 2 * rim});
}

}  // namespace cellcade::mines
