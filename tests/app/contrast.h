// The contrast between two colours, by WCAG 2.
#pragma once

#include <cmath>

#include "present/theme.h"

namespace cellcade::testing {

inline double contrast(Colour a, Colour b) {
  const auto luminance = [](Colour colour) {
    double sum = 0.05;
    for (const double weight : {0.2126, 0.7152, 0.0722}) {
      const double part = (colour & 0xFFU) / 255.0;
      sum += weight * (part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4));
      colour >>= 8U;
    }
    return sum;
  };
  return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
}

// The colour that is seen where one is laid over another.
inline Colour laid_over(Colour under, Colour over, float alpha) {
  return blend(under & 0xFFFFFFU, over & 0xFFFFFFU, alpha);
}

}  // namespace cellcade::testing
