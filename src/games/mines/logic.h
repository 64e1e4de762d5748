// What can be deduced from the numbers in view, in steps that a person could follow.
//
// The dealer keeps only fields that these steps finish, so replays depend on them: a step may never
// be added, removed or changed. Each step stays valid when more cells are opened, so a player who
// goes about it in another order is never left without one.
#pragma once

#include "games/mines/field.h"

namespace cellcade::mines {

// What a player can see, and what has been proved from it. Flags are no part of it, because they
// may be wrong.
struct Knowledge {
  explicit Knowledge(const Plot& field);

  // Takes note of a cell that is open, and of the number that it shows.
  void learn_number(Cell cell, int32_t number);
  void learn_mine(Cell cell);
  // How many of the number's mines are still to be found.
  int32_t missing(Cell clue) const {
    return numbers[clue.y * kLargest.x + clue.x] - mines.count_around(clue);
  }
  // The open cells that have an unknown neighbour.
  Cells frontier() const { return open.touching(unknown); }

  Plot plot;
  Cells open;
  Cells mines;
  Cells unknown;
  std::array<uint8_t, kMostCells> numbers{};
};

// From the easiest to see to the hardest.
enum class Reason : uint8_t {
  Satisfied,  // The clue touches all its mines, so its other neighbours are safe.
  Cornered,   // The clue has only as many unknown neighbours as it misses mines.
  Contained,  // All that the clue misses lies beside `other` too, and is all that `other` misses.
  Overflow,   // The clue misses more than `other` allows in their shared cells, so the rest are
              // mines.
  AllFound,   // No mine is left, so every unknown cell is safe.
  LastMines,  // The clue misses all the mines that are left, so every cell away from it is safe.
};

struct Deduction {
  Reason reason = Reason::Satisfied;
  Cell clue;
  Cell other{};
  // The cells that it proves, around `clue`. The last two reasons prove all unknown cells but
  // these.
  Patch patch = 0;

  bool finds_mines() const { return reason == Reason::Cornered || reason == Reason::Overflow; }

  template <class Visit>
  void each_proved(const Knowledge& known, Visit visit) const {
    if (reason < Reason::AllFound) return each_of(patch, clue, visit);
    Cells rest = known.unknown;
    each_of(patch, clue, [&](Cell cell) { rest.remove(cell); });
    rest.each(visit);
  }
};

using Deductions = FixedVector<Deduction, 128>;

// Finds what follows from single numbers, or else from pairs, or else from the count of mines. It
// is empty if the next step would be a guess, or would need harder reasoning.
Deductions deduce(const Knowledge& known);

}  // namespace cellcade::mines
