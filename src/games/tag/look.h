// The colours that the drawing and the effects of the smooth modes share.
#pragma once

#include "game/geometry.h"
#include "game/ink.h"
#include "games/tag/state.h"

namespace cellcade::tag {

constexpr Ink kChaserInk = Ink::Red;
constexpr Ink kSparkInk = Ink::Yellow;
constexpr Ink ink_of(Side side) { return side == kPlayer ? Ink::Text : Ink::Red; }

// A position of the smooth modes, in cells.
constexpr Point point_at(Cell at) { return point_of(at) * (1.0F / kMicro); }

}  // namespace cellcade::tag
