// What the drawing, the effects and the music of Blocks share.
#pragma once

#include "game/geometry.h"
#include "game/ink.h"
#include "games/blocks/state.h"

namespace cellcade::blocks {

constexpr Ink ink_of(Kind kind) {
  constexpr std::array kInks = {Ink::Cyan, Ink::Yellow, Ink::Purple, Ink::Green,
                                Ink::Red,  Ink::Blue,   Ink::Orange, Ink::Slate};
  return kInks[static_cast<size_t>(kind)];
}

// How close the stack is to the top, counting the garbage that is on its way. It is 0 with eight
// rows to spare, and 1 with four.
inline float danger_of(const Player& player) {
  if (player.well.height() <= 8) return 0;
  return 1 - progress(player.well.stack_top() - player.incoming_rows(), 4, 4);
}

// The panes of the modern look. The first well is that of the seat which is looking.
enum PaneNumber : uint8_t { kOwnWell, kRivalWell };

}  // namespace cellcade::blocks
