// What the bot thinks of a stack and of a clear. Higher is better.
#pragma once

#include "games/blocks/bot/stack.h"

namespace cellcade::blocks {

enum class Style : uint8_t {
  Tidy,    // keeps low and clears whatever it can
  Attack,  // builds for fours and T-spins
};

// `danger_height` is where the stack starts to threaten the game.
int32_t judge_stack(Stack stack, Style style, int32_t danger_height);
int32_t judge_clear(const Clear& clear, Kind kind, Style style);

}  // namespace cellcade::blocks
