#include "games/mines/dealer.h"

#include "game/input.h"
#include "games/mines/logic.h"

namespace cellcade::mines {
namespace {

Cells scatter(const Plot& plot, Cell first, Rng& rng) {
  Cells mines;
  for (int32_t laid = 0; laid < plot.mines;) {
    const Cell cell = numbered_cell(rng.below(plot.area()), plot.size.x);
    if (mines.has(cell) || squared_length(cell - first) <= 2) continue;
    mines.add(cell);
    ++laid;
  }
  return mines;
}

bool needs_no_guess(const Plot& plot, const Cells& mines, Cell first) {
  Knowledge known(plot);
  known.learn_number(first, 0);
  for (;;) {
    const Deductions found = deduce(known);
    if (found.empty()) return known.open.count() + plot.mines == plot.area();
    for (const Deduction& step : found) {
      step.each_proved(known, [&](Cell cell) {
        step.finds_mines() ? known.learn_mine(cell)
                           : known.learn_number(cell, mines.count_around(cell));
      });
    }
  }
}

}  // namespace

Cells deal(const Plot& plot, Cell first, Rng rng) {
  for (;;) {
    const Cells mines = scatter(plot, first, rng);
    if (needs_no_guess(plot, mines, first)) return mines;
  }
}

}  // namespace cellcade::mines
