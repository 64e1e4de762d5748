// The shape that the home screen and a game's page share: a bar at the top, and under it a body
// that scrolls. The body reaches the screen's edges, so the wheel works wherever the mouse is, and
// its padding keeps the content in line with the bar.
#pragma once

#include <algorithm>
#include <cmath>

#include "app/ui/boxes.h"

namespace cellcade {

struct PageLayout {
  Box header;
  Box body;
  Point padding;

  static PageLayout of(Box area) {
    constexpr float kWidestContent = 1168;
    const bool small = std::min(area.w, area.h) < 560;
    const float side = std::floor(std::max(small ? 10.0F : 32, (area.w - kWidestContent) / 2));
    cut_top(area, small ? kGap : 24);
    const Box bar = cut_top(area, kTouchTarget, small ? 4 : 12);
    return {centred(bar, bar.w - 2 * side, bar.h), area, {side, small ? 4.0F : kGap}};
  }
};

}  // namespace cellcade
