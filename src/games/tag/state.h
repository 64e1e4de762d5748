// The state of a game of Tag, and the numbers of its controls and rules. Replays store those
// numbers, so both lists only grow at the end.
#pragma once

#include <array>

#include "core/fixed_vector.h"
#include "game/setup.h"
#include "game/status.h"
#include "games/tag/field.h"

namespace cellcade::tag {

enum Control : uint8_t { kUp, kDown, kLeft, kRight, kDash, kEnd };
enum Rule : uint8_t {
  kArena,
  kArenaRevision,
  kStepMs,
  kGoalScore,
  kGraceSteps,
  kComputerRestsEvery,
  kStuckMs,
  kDiagonalGraceMs,
};

enum Side : uint8_t { kPlayer, kComputer };

struct Runner {
  Cell at;  // in pixels
  int32_t score = 0;
  int32_t strides = 0;  // moves made, for the running poses
};

struct State {
  Rules rules{};
  Outcome outcome = Outcome::Playing;
  Field field;
  std::array<Runner, 2> runners;
  Side it = kComputer;

  // For each direction key, the order in which it went down, or 0 once it no longer counts.
  std::array<int32_t, 4> pressed{};
  std::array<Tick, 4> released_at{};  // kNever while it is held
  int32_t presses = 0;
  Cell running;             // the player's direction
  Tick settle_at = kNever;  // when the keys still held take over from a diagonal

  int32_t steps = 0;
  int32_t safe_through_step = 0;
  Tick next_step = 0;
  Tick next_point = kSecond;

  Tick stuck_since = kNever;
  Route detour;
};

}  // namespace cellcade::tag
