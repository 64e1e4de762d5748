#include "games/mines/advice.h"

namespace cellcade::mines {
namespace {

Knowledge knowledge_of(const State& state) {
  Knowledge known(state.plot);
  state.open.each([&](Cell cell) { known.learn_number(cell, state.mines.count_around(cell)); });
  return known;
}

// A mine that has its flag already is nothing new.
std::vector<Cell> news_in(const Deduction& step, const Knowledge& known, const State& state,
                          bool skips_mines) {
  std::vector<Cell> cells;
  if (step.finds_mines() && skips_mines) return cells;
  step.each_proved(known, [&](Cell cell) {
    if (!step.finds_mines() || !state.flags.has(cell)) cells.push_back(cell);
  });
  return cells;
}

}  // namespace

std::optional<Advice> advise(const State& state, bool skips_mines) {
  Knowledge known = knowledge_of(state);
  for (Deductions found = deduce(known); !found.empty(); found = deduce(known)) {
    std::optional<Advice> nearest;
    bool learnt = false;
    for (const Deduction& step : found) {
      Advice advice{step, news_in(step, known, state, skips_mines), known.missing(step.clue),
                    known.missing(step.other)};
      const auto distance = [&](const Advice& it) {
        return squared_length(it.cells[0] - state.last);
      };
      if (advice.cells.empty()) {
        step.each_proved(known, [&](Cell cell) { known.learn_mine(cell); });
        learnt = true;
      } else if (!nearest || distance(advice) < distance(*nearest)) {
        nearest = std::move(advice);
      }
    }
    // The mines that have just been confirmed may allow an easier step, or a nearer one.
    if (!learnt) return nearest;
  }
  return std::nullopt;
}

}  // namespace cellcade::mines
