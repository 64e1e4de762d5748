// How the events of Blocks look and sound.
#pragma once

#include "game/events.h"
#include "games/blocks/piece.h"

namespace cellcade::blocks {

constexpr Cue kTurned{Effect::None, 523, 15};
constexpr Cue kLocked{Effect::None, 147, 40};
constexpr Cue kRowCleared{Effect::Flash, 523, 120};
constexpr Cue kLevelRose{Effect::None, 1047, 200};

constexpr Cue kHeld{Effect::None, 392, 25};
constexpr Cue kDropped{Effect::Trail, 220, 40};
constexpr Cue kShifted{Effect::None, 330, 6};
constexpr Cue kCellLocked{Effect::Flash, 147, 40};
constexpr Cue kFeat{Effect::Burst, 1175, 160};
constexpr Cue kGarbageRose{Effect::Shake, 98, 130};

constexpr Ink ink_of(Kind kind) {
  constexpr std::array kInks = {Ink::Cyan, Ink::Yellow, Ink::Purple, Ink::Green,
                                Ink::Red,  Ink::Blue,   Ink::Orange, Ink::Slate};
  return kInks[static_cast<size_t>(kind)];
}

// The panes of the modern look.
enum PaneNumber : uint8_t { kOwnWell, kRivalWell };

}  // namespace cellcade::blocks
