// What each free cell of a board would be worth to each seat.
//
// The defence of a puzzle is part of its rules and is chosen from these values, so replays depend
// on every weight and threat here.
#pragma once

#include <array>
#include <cstddef>

#include "games/five/board.h"

namespace cellcade::five {

// What a stone would make in one line. A four is one stone short of five. An open four can be
// completed in two places, so it cannot be stopped. Each lower pattern is one stone short of the
// pattern two above it: an open three, for example, can become an open four.
enum class Pattern : uint8_t { None, Two, OpenTwo, Three, OpenThree, Four, OpenFour, Five };

// What a stone would force in all four lines together.
enum class Threat : uint8_t {
  None,
  Three,    // an open three, which must be answered
  Four,     // a four, which must be blocked
  Winning,  // an open four or two fours, which cannot be blocked
  Five,
};

// Two threats that one stone makes.
enum Fork : uint8_t { kNoFork, kTwoThrees, kFourAndThree, kTwoFours };

// What a stone of one seat would make on one cell, in all four lines together.
struct Prospect {
  Threat threat = Threat::None;
  Fork fork = kNoFork;
  int16_t weight = 0;
};

// The prospect of a free cell. For a single cell, this is far quicker than making a Position.
Prospect prospect_at(const Board& board, Spot spot, uint8_t seat);

// For each of a cell's lines, the eight nearest cells as the digits of a number in base 3: 0 is
// free, 1 is the seat's own stone, and 2 is anything that blocks.
using LineCodes = std::array<uint16_t, kLines.size()>;

// Keeps the prospects of all cells up to date while a search puts stones and takes them back.
class Position {
 public:
  explicit Position(const Board& board);

  void put(Spot spot, uint8_t seat);
  void take_back(Spot spot, uint8_t seat);

  bool is_free(Spot spot) const { return board_[spot] == Stone::None; }
  // These two are None and 0 for a cell that is taken.
  Threat threat(Spot spot, uint8_t seat) const { return prospects_[seat][spot].threat; }
  int32_t weight(Spot spot, uint8_t seat) const { return prospects_[seat][spot].weight; }
  // How much a move here would do for the seat, by building its lines and by blocking the other's.
  int32_t appeal(Spot spot, uint8_t seat) const {
    return 5 * weight(spot, seat) + 4 * weight(spot, 1 - seat);
  }
  // How many cells would give the seat this threat.
  int32_t count(Threat threat, uint8_t seat) const {
    return counts_[seat][static_cast<size_t>(threat)];
  }
  int32_t total_weight(uint8_t seat) const { return totals_[seat]; }

 private:
  // That of an empty board.
  Position();

  void change(Spot spot, Stone stone, int32_t sign);
  void set_prospect(Spot spot, uint8_t seat, Prospect fresh);

  Board board_{};
  // These four have one entry for each seat.
  std::array<std::array<LineCodes, kCells>, 2> codes_{};
  std::array<std::array<Prospect, kCells>, 2> prospects_{};
  std::array<std::array<int32_t, 5>, 2> counts_{};
  std::array<int32_t, 2> totals_{};
};

}  // namespace cellcade::five
