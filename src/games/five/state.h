// The state of a game of Five, with the names of its rules and events.
#pragma once

#include "game/setup.h"
#include "game/status.h"
#include "games/five/position.h"

namespace cellcade::five {

enum Control : uint8_t { kPlace };

enum Rule : uint8_t {
  kPlayers,  // 0 for a puzzle, and else the number of people in a match.
  kStrength,
  kFirst,  // The seat that moves first, from 1.
  kLevel,  // The puzzle, or 0.
  kLevelRevision,
  kOpeningStones,  // Each seat begins with so many stones, which the seed places.
  kRocks,          // The seed places so many rocks.
  kExtraStones,    // The second seat begins with so many stones more.
};

constexpr int32_t kPuzzles = 24;
// No puzzle allows more stones than this, so its defence is never slow to find.
constexpr int32_t kLongestPuzzle = 6;

enum EventKind : uint8_t {
  kPlaced,   // `value` is the stone's Threat, and `detail` its Fork.
  kRefused,  // The cell is taken.
  kLined,    // `value` is the length of the winning line.
};

constexpr Tick kSettleMs = 220;

// The search for a puzzle's defence, which tries one reply at a time.
struct Defence {
  Tick next_try_at = kNever;
  int32_t tried = 0;
  bool decided = false;
  Spot best = 0;
  int32_t holds_for = 0;  // The attacker needs so many more stones after the best reply.
};

struct State {
  Outcome outcome = Outcome::Playing;
  Rules rules{};
  Board board{};
  uint8_t turn = 0;
  std::array<int32_t, kMaxSeats> placed{};  // The stones that each seat has placed itself.
  std::array<Tick, kMaxSeats> placed_at = {kLongAgo, kLongAgo};
  std::optional<Spot> last;
  int32_t stones_allowed = 0;  // A puzzle must be won with so many.
  Defence defence;

  // The ends of the winning line, which are equal if there is none.
  Cell line_from;
  Cell line_to;

  bool is_puzzle() const { return rules[kPlayers] == 0; }
  bool two_people() const { return rules[kPlayers] == 2; }
  int32_t stones_left() const { return stones_allowed - placed[0]; }
  Tick last_placed_at() const { return std::max(placed_at[0], placed_at[1]); }
};

}  // namespace cellcade::five
