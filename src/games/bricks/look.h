// The colours and the units that the drawing and the effects of Bricks share.
#pragma once

#include "game/geometry.h"
#include "game/ink.h"
#include "games/bricks/court.h"

namespace cellcade::bricks {

constexpr std::array<Ink, kPowerCount> kPowerInks = {Ink::Blue, Ink::Yellow, Ink::Cyan,  Ink::Green,
                                                     Ink::Red,  Ink::Orange, Ink::Purple};

constexpr Ink ink_of(Perk perk) {
  constexpr std::array kFamilyInks = {Ink::Cyan, Ink::Green, Ink::Orange, Ink::Purple};
  return kFamilyInks[static_cast<size_t>(family_of(perk))];
}

inline float units(int32_t length) { return static_cast<float>(length) / kMicro; }
inline Point units(Cell point) { return {units(point.x), units(point.y)}; }

constexpr Ink ink_of(char brick, int32_t row) {
  constexpr std::array kColours = {Ink::Red,  Ink::Orange, Ink::Yellow, Ink::Green,
                                   Ink::Cyan, Ink::Blue,   Ink::Purple};
  if (const size_t i = kColourMarks.find(brick); i < kColours.size()) return kColours[i];
  if (const size_t i = kCapsuleMarks.find(brick); i < kPowerInks.size()) return kPowerInks[i];
  if (brick == kExplosive || brick == kLit) return Ink::Orange;
  if (brick == kGold) return Ink::Yellow;
  if (brick == kSolid) return Ink::Slate;
  return is_tough(brick) ? Ink::Dim : kColours[row % size_of(kColours)];
}

}  // namespace cellcade::bricks
