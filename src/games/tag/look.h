// The colours that the drawing and the effects of the smooth modes share.
#pragma once

#include "game/ink.h"
#include "games/tag/state.h"

namespace cellcade::tag {

constexpr Ink kChaserInk = Ink::Red;
constexpr Ink kSparkInk = Ink::Yellow;
constexpr Ink ink_of(Side side) { return side == kPlayer ? Ink::Green : Ink::Yellow; }

}  // namespace cellcade::tag
