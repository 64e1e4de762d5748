// The colours that the drawing, the effects and the editor of Snake share.
#pragma once

#include "game/ink.h"
#include "games/snake/field.h"

namespace cellcade::snake {

// The second snake differs in its markings too.
constexpr Ink ink_of(int32_t seat) { return seat == 0 ? Ink::Purple : Ink::Orange; }

// A snake darkens from its head, at 0, to the tip of its tail, at 1.
constexpr Paint skin_of(int32_t seat, float down = 0) {
  return {ink_of(seat),
          seat == 0 ? blend(0x9333EA, 0x45208F, down) : blend(0xE8590C, 0x96290A, down)};
}

constexpr Ink ink_of(const Portal& portal) {
  return std::array{Ink::Cyan, Ink::Orange, Ink::Blue, Ink::Text}[portal.number - 1];
}

}  // namespace cellcade::snake
