// The colours that the drawing, the effects and the editor of Snake share.
#pragma once

#include "game/ink.h"
#include "games/snake/field.h"

namespace cellcade::snake {

// The second snake differs in its markings too.
constexpr Ink ink_of(int32_t seat) { return seat == 0 ? Ink::Green : Ink::Purple; }

constexpr Ink ink_of(const Portal& portal) {
  return std::array{Ink::Cyan, Ink::Orange, Ink::Blue, Ink::Text}[portal.number - 1];
}

}  // namespace cellcade::snake
