// What each ink looks like.
#pragma once

#include <cstdint>

#include "game/scene.h"

namespace cellcade {

// Red in the lowest byte and alpha in the highest, as both GL and ImGui take it.
using Colour = uint32_t;

enum class Theme : uint8_t { Dark, Light, Contrast };

struct Palette {
  Theme theme = Theme::Dark;
  bool patterns = false;

  Colour shape(Ink ink, float alpha = 1) const;
  // Differs where the shape's colour would be too faint to read.
  Colour text(Ink ink, float alpha = 1) const;
  // The mark on a square tile of this ink, or none.
  Bitmap pattern(Ink ink) const;
  // For what lies on this ground: a classic field keeps its period look in every theme.
  Palette over(Ink ground) const { return ground > Ink::Slate ? Palette() : *this; }
};

}  // namespace cellcade
