// The contrast between colours, as WCAG 2 defines it.
#pragma once

#include "game/ink.h"

namespace cellcade {

constexpr Rgb kBlackRgb = 0x000000;
constexpr Rgb kWhiteRgb = 0xFFFFFF;
// Level AA asks for this much between text and its ground.
constexpr float kTextContrast = 4.5F;

// From 1 for equal colours to 21 for black and white.
float contrast_ratio(Rgb a, Rgb b);
// Whether black stands out from the colour better than white does.
bool is_light(Rgb colour);
// The colour, made only as much lighter or darker as it takes to have that contrast with the
// ground. Black or white has at least 4.58 with any ground.
Rgb with_contrast(Rgb colour, Rgb ground, float least);

}  // namespace cellcade
