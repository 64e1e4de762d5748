#include "present/contrast.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace cellcade {
namespace {

// The relative luminance, plus the 0.05 that the contrast ratio adds to each side.
float brightness_of(Rgb colour) {
  static const std::array<float, 256> linear = [] {
    std::array<float, 256> table{};
    for (size_t i = 0; i < table.size(); ++i) {
      const float part = static_cast<float>(i) / 255;
      table[i] = part <= 0.04045F ? part / 12.92F : std::pow((part + 0.055F) / 1.055F, 2.4F);
    }
    return table;
  }();
  return 0.2126F * linear[(colour >> 16U) & 0xFFU] + 0.7152F * linear[(colour >> 8U) & 0xFFU] +
         0.0722F * linear[colour & 0xFFU] + 0.05F;
}

}  // namespace

float contrast_ratio(Rgb a, Rgb b) {
  const float ratio = brightness_of(a) / brightness_of(b);
  return std::max(ratio, 1 / ratio);
}

bool is_light(Rgb colour) {
  return contrast_ratio(colour, kBlackRgb) > contrast_ratio(colour, kWhiteRgb);
}

Rgb with_contrast(Rgb colour, Rgb ground, float least) {
  constexpr int32_t kSteps = 16;
  const bool darken = is_light(ground);
  const Rgb limit = darken ? kBlackRgb : kWhiteRgb;
  for (int32_t step = 0; step < kSteps; ++step) {
    const Rgb moved = blend(colour, limit, static_cast<float>(step) / kSteps);
    const float ratio = brightness_of(moved) / brightness_of(ground);
    if ((darken ? 1 / ratio : ratio) >= least) return moved;
  }
  return limit;
}

}  // namespace cellcade
