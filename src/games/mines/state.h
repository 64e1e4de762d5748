// The state of a run of Mines, with the names of its controls, rules and events.
#pragma once

#include "game/input.h"
#include "game/setup.h"
#include "game/status.h"
#include "games/mines/field.h"

namespace cellcade::mines {

enum Control : uint8_t { kOpen, kFlag };

enum Rule : uint8_t {
  kSize,         // A place in kPlots, from 1.
  kFirstBoard,   // The board that a chain begins with, or 0 for a single board.
  kMarkedStart,  // The seed picks the first cell, so that everybody has the same board.
  kNoFlags,
};

// The three sizes of the menus, and then those of the twists.
constexpr auto kPlots = std::to_array<Plot>(
    {{{9, 9}, 10}, {{16, 16}, 40}, {{30, 16}, 99}, {{12, 12}, 24}, {{20, 7}, 24}, {{10, 10}, 22}});

// A chain's boards grow to 12 by 12, which a phone still shows whole, and then get more mines.
constexpr Plot chain_plot(int32_t board) {
  constexpr std::array kMines = {4, 7, 10, 13, 17, 21, 26, 28, 30, 32, 33, 34};
  const int32_t side = std::min(5 + board, 12);
  return {{side, side}, kMines[std::min(board, size_of(kMines)) - 1]};
}

constexpr Tick kChainMs = 90 * kSecond;
// The time that clearing this board adds.
constexpr Tick chain_bonus(int32_t board) { return std::clamp(30 - board, 5, 20) * kSecond; }
// A cleared board stays in view for this long. The clock runs on.
constexpr Tick kBetweenBoardsMs = 600;
constexpr int32_t kWarningSeconds = 5;

enum EventKind : uint8_t {
  kOpened,   // `value` is the number of cells. For a chord, `detail` is how many of them touch it.
  kFlagged,  // `value` is 1 for a flag that is set, and 0 for one that is taken away.
  kRefused,  // A number was pressed that has too few or too many flags beside it.
  kExploded,
  kCleared,    // `value` is the time that was left in a chain.
  kNextBoard,  // `value` is its number.
  kWarned,     // `value` is the seconds that are left.
};

// How long a cell takes to open or to get its flag, and how much later its neighbour opens.
constexpr Tick kCellMs = 170;
constexpr Tick kRippleMs = 24;

struct State {
  Outcome outcome = Outcome::Playing;
  Rules rules{};
  uint32_t seed = 0;
  Plot plot;
  bool dealt = false;  // The mines are laid when the first cell is opened.
  Cells mines;
  Cells open;
  Cells flags;
  int32_t score = 0;  // The safe cells that have been opened, on all boards.
  int32_t moves = 0;
  int32_t board = 0;  // Its number in a chain, or 0.
  Tick deadline = kNever;
  Tick next_board_at = kNever;
  bool hurries = false;  // The last seconds of a chain are being counted out.

  // The rest is for the picture.
  std::array<Tick, kMostCells> changed_at{};  // When each cell opens, or has got its flag.
  Tick still_from = 0;
  Tick moved_at = kLongAgo;
  Tick ended_at = kNever;  // When the board was cleared, or the run was lost.
  Cell last;               // Where the player has last acted, or the mine that has gone off.
  Tick refused_at = kLongAgo;

  bool is_cleared() const { return open.count() + plot.mines == plot.area(); }
  bool has_exploded() const { return outcome == Outcome::Lost && ended_at != deadline; }
  // The cell that the seed picks to be opened first on this board.
  Cell seeded_start() const;
  // That cell, for as long as it is marked on the field.
  std::optional<Cell> marked_start() const {
    return rules[kMarkedStart] != 0 && !dealt ? std::optional(seeded_start()) : std::nullopt;
  }
};

}  // namespace cellcade::mines
