// What each ink looks like.
#pragma once

#include <cstdint>

#include "game/ink.h"

namespace cellcade {

// Red in the lowest byte and alpha in the highest, as both GL and ImGui take it.
using Colour = uint32_t;

Colour colour_of(Ink ink, float alpha = 1);

}  // namespace cellcade
