// The built-in puzzles, and the words for their tasks.
#pragma once

#include "core/result.h"
#include "games/blocks/state.h"

namespace cellcade::blocks {

constexpr int32_t kPuzzles = 30;

// Gives the setup the board, the queue and the task of the puzzle that its rules name.
MaybeError load_puzzle(Setup& setup);

// "Make a T-spin double"
Phrase name_of(Task task);
// The task of the puzzle that the rules name, and what that puzzle teaches.
Message puzzle_summary(const Rules& rules);

}  // namespace cellcade::blocks
