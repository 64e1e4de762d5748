// The state of a game of Blocks, and the numbers of its controls and rules. Replays store those
// numbers, so both lists only grow at the end.
#pragma once

#include "game/setup.h"
#include "game/status.h"
#include "games/blocks/dealer.h"
#include "games/blocks/well.h"

namespace cellcade::blocks {

enum Control : uint8_t { kLeft, kRight, kSoft, kHard, kCw, kCcw, kFlip, kHold };

enum Rule : uint8_t {
  kLook,
  kWidth,
  kVisibleRows,
  kHiddenRows,
  kPreviews,
  kTurning,
  kEntry,
  kScoring,
  kStepMs,
  kStepMsPerLevel,
  kSoftStepMs,  // 0: a held `soft` repeats like a key and leaves the step clock running
  kRepeatAfterMs,
  kRepeatEveryMs,
};

enum ExtraField : uint8_t { kQueue };

enum Look : uint8_t { kVga, kGrid };
// Where a piece appears, and so how the game is lost.
enum Entry : uint8_t {
  kInsideWell,  // lost when its cells are taken
  kAboveWell,   // it slides in, and the game is lost when one locks touching the top row
};
enum Scoring : uint8_t { kPointPerLine, kPointsByRows };

struct Player {
  Well well;
  Dealer dealer;
  Piece piece;
  int32_t score = 0;
  int32_t lines = 0;
  int32_t level = 0;

  Tick next_step = 0;
  Tick next_soft_step = kNever;  // a deadline while `soft` is held
  uint8_t repeating = 0;         // the control that next_repeat is for
  Tick next_repeat = kNever;
};

struct State {
  Rules rules{};
  Outcome outcome = Outcome::Playing;
  Player player;
};

}  // namespace cellcade::blocks
