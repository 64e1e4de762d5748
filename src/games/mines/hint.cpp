// The hint of Mines: the next step, in words.
#include "games/mines/advice.h"
#include "games/mines/mines.h"

namespace cellcade::mines {
namespace {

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
