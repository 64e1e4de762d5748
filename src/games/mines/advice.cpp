#include "games/mines/advice.h"

#include "games/mines/mines.h"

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

Message explain(const Advice& advice, const State& state) {
  const Deduction& step = advice.step;
  const int32_t clue = state.mines.count_around(step.clue);
  const int32_t other = state.mines.count_around(step.other);
  switch (step.reason) {
    case Reason::Satisfied:
      if (clue == 0) return tr("Safe: the ringed cell has no mine beside it.");
      return tr("Safe: the ringed %1 already touches all its mines.", clue);
    case Reason::Cornered:
      return tr("Mines: the ringed %1 has no other cells left for them.", clue);
    case Reason::Contained:
      return tr(
          "Safe: the %1 needs %3 more, in cells that also touch the %2. That is all the %2 needs.",
          clue, other, advice.clue_misses);
    case Reason::Overflow:
      return tr(
          "Mines: the %1 needs %3 more, and the cells that it shares with the %2 can hold only %4.",
          clue, other, advice.clue_misses, advice.other_misses);
    case Reason::AllFound: return tr("Safe: every mine has been found.");
    case Reason::LastMines: break;
  }
  return tr("Safe: the ringed %1 needs all the mines that are left.", clue);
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

Hint Mines::hint(const State& state) {
  if (state.is_cleared()) return {};
  if (const std::optional<Cell> start = state.marked_start()) {
    return {tr("Safe: the marked cell has no mine beside it."), {*start}};
  }
  if (!state.dealt) return {tr("Open any cell. The first has no mine beside it.")};
  const std::optional<Advice> advice = advise(state, state.rules[kNoFlags] != 0);
  if (!advice) return {tr("No simple step is left. This board was not dealt to have one.")};
  const Deduction& step = advice->step;
  Hint hint{explain(*advice, state), advice->cells};
  if (step.reason != Reason::AllFound) hint.clues.push_back(step.clue);
  if (step.reason == Reason::Contained || step.reason == Reason::Overflow) {
    hint.clues.push_back(step.other);
  }
  if (std::ranges::any_of(hint.targets, [&](Cell cell) { return state.flags.has(cell); })) {
    hint.words = join(" ", tr("A flag is wrong."), hint.words);
  }
  return hint;
}

}  // namespace cellcade::mines
