// The next step that a player could take, for the hint and for the bot.
#pragma once

#include <optional>
#include <vector>

#include "games/mines/logic.h"
#include "games/mines/state.h"

namespace cellcade::mines {

struct Advice {
  Deduction step;
  std::vector<Cell> cells;  // Those that it proves, and that are not yet open or flagged.
  int32_t clue_misses = 0;  // How many mines the step's two numbers still need.
  int32_t other_misses = 0;
};

// The easiest step that is left, and of those the nearest to the player's last move. It reads only
// the numbers in view. With `skips_mines`, it goes on to the next cell that is safe.
std::optional<Advice> advise(const State& state, bool skips_mines);

}  // namespace cellcade::mines
