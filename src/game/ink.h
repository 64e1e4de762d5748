// Colours by role. A theme decides what each looks like, except the period colours at the end,
// which belong to the classic modes.
#pragma once

#include <cstdint>

namespace cellcade {

enum class Ink : uint8_t {
  None,
  // The page
  Page,
  Panel,
  Field,
  Line,
  Text,
  Dim,
  OnAccent,  // a mark on one of the colours below
  // Things in play
  Cyan,
  Yellow,
  Purple,
  Green,
  Red,
  Blue,
  Orange,
  Slate,
  // Period colours
  Black,
  White,
  Silver,
  Grey,
  VgaMagenta,
  CgaGreen,
  CgaRed,
  CgaYellow,
};

}  // namespace cellcade
