// How the events of free play look and sound, and the colours that they share with the view.
#pragma once

#include "game/events.h"
#include "games/bricks/court.h"

namespace cellcade::bricks {

constexpr Cue kEdgeCue{Effect::None, 262, 20};
constexpr Cue kPaddleCue{Effect::Ring, 330, 45};
constexpr Cue kLaunchCue{Effect::Ring, 392, 60};
constexpr Cue kSolidCue{Effect::Flash, 196, 35};
constexpr Cue kCrackCue{Effect::Flash, 440, 35};
constexpr Cue kBlastCue{Effect::Ring, 98, 160};
constexpr Cue kCollectCue{Effect::Ring, 1319, 120};
constexpr Cue kExpiryCue{Effect::Ring, 220, 90};
constexpr Cue kShotCue{Effect::None, 1568, 15};
constexpr Cue kLostBallCue{Effect::Burst, 165, 90};
constexpr Cue kLostLifeCue{Effect::Shake, 110, 280};
constexpr Cue kRowCue{Effect::None, 131, 70};
constexpr Cue kLevelCue{Effect::Ring, 1047, 280};
constexpr Cue kSparksCue{Effect::Burst};
constexpr Cue kFlashCue{Effect::Flash};
constexpr Cue kPointsCue{Effect::Popup};
constexpr Cue kShakeCue{Effect::Shake};

constexpr Cue break_cue(int32_t streak) { return raised({Effect::Burst, 523, 45}, streak / 5); }

constexpr std::array<Ink, kPowerCount> kPowerInks = {Ink::Blue, Ink::Yellow, Ink::Cyan,  Ink::Green,
                                                     Ink::Red,  Ink::Orange, Ink::Purple};

constexpr Ink ink_of(char brick, int32_t row) {
  constexpr std::array kColours = {Ink::Red,  Ink::Orange, Ink::Yellow, Ink::Green,
                                   Ink::Cyan, Ink::Blue,   Ink::Purple};
  if (const size_t i = kColourMarks.find(brick); i < kColours.size()) return kColours[i];
  if (const size_t i = kCapsuleMarks.find(brick); i < kPowerInks.size()) return kPowerInks[i];
  if (brick == kExplosive || brick == kLit) return Ink::Orange;
  if (brick == kSolid) return Ink::Slate;
  return is_tough(brick) ? Ink::Dim : kColours[row % size_of(kColours)];
}

constexpr Event event_at(Cue cue, Cell centre, Cell size, Ink ink, int32_t points = 0) {
  return {cue, centre - Cell{size.x / 2, size.y / 2}, size, ink, kMicro, points};
}

}  // namespace cellcade::bricks
