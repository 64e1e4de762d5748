#include "games/mines/logic.h"

namespace cellcade::mines {
namespace {

void deduce_from_one(const Knowledge& known, Cell clue, Deductions& found) {
  const Patch unknown = known.unknown.around(clue);
  const int32_t missing = known.missing(clue);
  if (missing == 0) found.push_back({Reason::Satisfied, clue, {}, unknown});
  if (missing == known.unknown.count_around(clue))
    found.push_back({Reason::Cornered, clue, {}, unknown});
}

// A 2 beside a 1, with one neighbour that the 1 lacks, must have a mine there: the cells that they
// share can hold only one. In general that holds when the clue misses as many more mines than the
// other as it has neighbours of its own.
void deduce_from_pair(const Knowledge& known, Cell clue, Cell other, Deductions& found) {
  const int32_t surplus = known.missing(clue) - known.missing(other);
  if (surplus < 0 || other == clue) return;
  const Patch first = known.unknown.around(clue);
  const Patch second = shifted(known.unknown.around(other), other - clue);
  const Patch own = first & ~second;
  if (own == first || surplus != std::popcount(own)) return;
  if (own != 0) {
    found.push_back({Reason::Overflow, clue, other, own});
  } else if (second != first) {
    found.push_back({Reason::Contained, clue, other, second & ~first});
  }
}

void deduce_from_pairs(const Knowledge& known, const Cells& frontier, Deductions& found) {
  frontier.each([&](Cell clue) {
    const Cell first{std::max(clue.x - 2, 0), std::max(clue.y - 2, 0)};
    const Cell last{std::min(clue.x + 2, kLargest.x - 1), std::min(clue.y + 2, kLargest.y - 1)};
    frontier.each_within(first, last,
                         [&](Cell other) { deduce_from_pair(known, clue, other, found); });
  });
}

void deduce_from_count(const Knowledge& known, const Cells& frontier, Deductions& found) {
  const int32_t left = known.plot.mines - known.mines.count();
  const int32_t unknown = known.unknown.count();
  if (left == 0 && unknown > 0) found.push_back({Reason::AllFound, {}});
  frontier.each([&](Cell clue) {
    const Patch beside = known.unknown.around(clue);
    if (known.missing(clue) == left && unknown > std::popcount(beside)) {
      found.push_back({Reason::LastMines, clue, {}, beside});
    }
  });
}

}  // namespace

Knowledge::Knowledge(const Plot& field) : plot(field) {
  for (Cell cell; cell.y < plot.size.y; ++cell.y) {
    for (cell.x = 0; cell.x < plot.size.x; ++cell.x) unknown.add(cell);
  }
}

void Knowledge::learn_number(Cell cell, int32_t number) {
  unknown.remove(cell);
  open.add(cell);
  numbers[cell.y * kLargest.x + cell.x] = static_cast<uint8_t>(number);
}

void Knowledge::learn_mine(Cell cell) {
  unknown.remove(cell);
  mines.add(cell);
}

Deductions deduce(const Knowledge& known) {
  Deductions found;
  const Cells frontier = known.frontier();
  frontier.each([&](Cell clue) { deduce_from_one(known, clue, found); });
  if (found.empty()) deduce_from_pairs(known, frontier, found);
  if (found.empty()) deduce_from_count(known, frontier, found);
  return found;
}

}  // namespace cellcade::mines
