// The colours and panes that the drawing and the effects of Blocks share.
#pragma once

#include "game/ink.h"
#include "games/blocks/piece.h"

namespace cellcade::blocks {

constexpr Ink ink_of(Kind kind) {
  constexpr std::array kInks = {Ink::Cyan, Ink::Yellow, Ink::Purple, Ink::Green,
                                Ink::Red,  Ink::Blue,   Ink::Orange, Ink::Slate};
  return kInks[static_cast<size_t>(kind)];
}

// The panes of the modern look. The first well is that of the seat which is looking.
enum PaneNumber : uint8_t { kOwnWell, kRivalWell };

}  // namespace cellcade::blocks
