// The state of a game of Blocks, and the numbers of its controls, rules and handling values.
// Replays store those numbers, so the lists only grow at the end.
#pragma once

#include "game/input.h"
#include "game/setup.h"
#include "game/status.h"
#include "games/blocks/dealer.h"
#include "games/blocks/moves.h"
#include "games/blocks/scoring.h"
#include "games/blocks/tally.h"
#include "games/blocks/well.h"

namespace cellcade::blocks {

enum Control : uint8_t { kLeft, kRight, kSoft, kHard, kCw, kCcw, kFlip, kHold };

enum Rule : uint8_t {
  kLook,
  kWidth,
  kVisibleRows,
  kHiddenRows,
  kPreviews,
  // The stepped flow
  kTurning,
  kEntry,
  kScoring,
  kStepMs,
  kStepMsPerLevel,
  kSoftStepMs,  // 0: a held `soft` repeats like a key and leaves the step clock running
  kRepeatAfterMs,
  kRepeatEveryMs,
  // The modern flow
  kFlow,
  kGravity,  // 0 or 1
  kLockMs,
  kLockResets,
  kFirstLevel,
  kLinesPerLevel,  // this and the next five: 0 for none
  kMsPerLevel,
  kGoalLines,
  kGoalMs,
  kGoalGarbage,
  kPlayers,
  kGarbageShown,
  kFullWellEmpties,  // instead of losing
  kStrength,         // of the computer; the rules do not read it
  kDraws,  // 1: two wells that fill in one millisecond draw. 0: the one handled first loses
  kNoHold,
  kGarbageDelayMs,  // until then, garbage that was sent can neither rise nor be cancelled
  kRoundsToWin,
  kSymmetricKicks,
  kNoBags,     // 1: each piece is drawn by itself
  kQueueEnds,  // 1: no pieces follow those that the setup names
  kTask,
  kTaskCount,  // how often the task must be done
  kPuzzle,     // its board, queue and task take the place of the setup's; 0 for none
  kPuzzleRevision,
  kDrillPieces,  // so many targets finish a finesse drill; 0 for no drill
  kGarbageFits,  // 1: rows to dig always leave the top two rows of the well free
};

enum Handling : uint8_t {
  kDas,
  kArr,
  kSoftDrop,
  kDasCut,       // a held direction waits for so long after a spawn or a turn
  kInitialTurn,  // 1: a turn that is held when a piece appears acts on it
  kInitialHold,  // 1: the same for `hold`
  kDropGuard,    // `hard` does nothing for so long after a lock
  kHandlingValues,
};
enum ExtraField : uint8_t { kQueue };

enum Flow : uint8_t { kStepped, kModern };
enum Look : uint8_t { kVga, kGrid, kTiles };
// Where a piece appears, and so how the game is lost.
enum Entry : uint8_t {
  kInsideWell,  // lost when its cells are taken
  kAboveWell,   // it slides in, and the game is lost when one locks touching the top row
};
enum Scoring : uint8_t { kPointPerLine, kPointsByRows };
// What wins a puzzle. A spin of more rows than the task asks for does it too.
enum Task : uint8_t { kNoTask, kEmptyWell, kDigOut, kSpinSingle, kSpinDouble, kSpinTriple };

constexpr int32_t rows_to_spin(int32_t task) { return task - kSpinSingle + 1; }

// What is known of the falling piece, forgotten when the next appears.
struct Flight {
  int64_t next_fall_ns = 0;
  Tick lock_at = kNever;  // set once it has landed on its lowest row so far
  bool resting = false;
  int32_t lowest_row = INT32_MIN;
  int32_t resets = 0;
  int32_t lifts = 0;       // kicks upward since it reached that row
  int32_t last_kick = -1;  // of the turn that was its last move, or -1
  int32_t presses = 0;     // moves and turns, for finesse
};

struct Garbage {
  int16_t rows = 0;
  int16_t hole = 0;
  Tick arrives_at = 0;
};

struct Player {
  Well well;
  Dealer dealer;
  Piece piece;
  int32_t score = 0;
  int32_t lines = 0;
  int32_t level = 0;
  Tally tally;

  Tick next_step = 0;            // modern: the earliest of this player's deadlines
  Tick next_soft_step = kNever;  // a deadline while `soft` is held
  uint8_t repeating = 0;         // the control that next_repeat is for
  Tick next_repeat = kNever;

  std::array<int32_t, kHandlingValues> handling{};
  Controls held = 0;
  bool charged = false;  // the held direction has begun to repeat
  Tick held_before = 0;  // how long the next press had been down when play began

  int32_t rounds_won = 0;
  int32_t tasks_done = 0;
  bool topped_out = false;
  Flight flight;
  Kind hold = Kind::None;
  bool hold_used = false;
  Chain chain;
  Clear last_lock;
  Tick last_lock_at = 0;
  Clear last_feat;  // the last lock worth naming
  Tick last_feat_at = 0;

  Rng garbage_rng;
  FixedVector<Garbage, 32> incoming;
  int32_t last_hole = 0;
  int32_t garbage_in_well = 0;  // the rows to dig, which are always the lowest
  int32_t garbage_left = 0;     // those, and the ones still to rise

  bool has_garbage_at(Tick now) const { return !incoming.empty() && incoming[0].arrives_at <= now; }
  int32_t incoming_rows() const {
    int32_t rows = 0;
    for (const Garbage& garbage : incoming) rows += garbage.rows;
    return rows;
  }
};

// The finesse drill.
struct Drill {
  Rng rng;
  Piece target;
  Route fewest_keys;
  bool missed = false;  // the player has faulted on this target, and is shown its keys
  int32_t placed = 0;
  int32_t streak = 0;  // of targets that were met at the first try
  int32_t best_streak = 0;
};

struct State {
  Rules rules{};
  uint32_t seed = 0;
  Outcome outcome = Outcome::Playing;
  bool reached_goal = false;
  bool out_of_pieces = false;
  std::array<Player, kMaxSeats> players;
  int32_t round = 0;
  Tick round_began = 0;
  Tick next_round_at = kNever;  // it is set during the break between two rounds
  Tick idle_until =
      0;  // Until then, or until an input, a tick of the modern flow has nothing to do.
  Drill drill;

  bool modern() const { return rules[kFlow] == kModern; }
  // Whether only the time taken counts.
  bool is_race() const {
    return rules[kGoalGarbage] > 0 || (rules[kGoalLines] > 0 && rules[kLinesPerLevel] == 0);
  }
  int32_t seats() const { return modern() && rules[kPlayers] > 0 ? 2 : 1; }
  bool has_rounds() const { return seats() == 2 && rules[kRoundsToWin] > 1; }
  bool between_rounds() const { return next_round_at != kNever; }
  bool is_drill() const { return modern() && seats() == 1 && rules[kDrillPieces] > 0; }
  bool is_puzzle() const { return modern() && rules[kPuzzle] > 0; }
  Turning modern_turning() const {
    return rules[kSymmetricKicks] != 0 ? Turning::Symmetric : Turning::Super;
  }
  bool two_people() const { return seats() == 2 && rules[kPlayers] == 2; }
  // The seat whose well is the viewer's own.
  uint8_t seat_of(View view) const { return view.seat < seats() ? view.seat : 0; }
};

}  // namespace cellcade::blocks
