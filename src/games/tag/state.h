// The state of a game of Tag, and the numbers of its controls and rules. Replays store those
// numbers, so both lists only grow at the end.
#pragma once

#include <array>

#include "core/fixed_vector.h"
#include "core/rng.h"
#include "game/setup.h"
#include "game/status.h"
#include "games/tag/field.h"
#include "games/tag/motion.h"
#include "games/tag/paths.h"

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
  kSmooth,  // free running in place of the CGA game's steps; the rules below apply only then
  kPlayers,
  kStrength,
  kRunSpeed,  // speeds are thousandths of a cell a second, which is kMicro units a tick
  kItPercent,
  kDashPercent,
  kDashMs,
  kDashEveryMs,
  kFreezeMs,
  kGraceMs,
  kMatchMs,
  kMostChasers,  // with none, the two seats play a match
  kChaserEveryMs,
  kChaserSpeed,
  kChaserGain,  // speed a second
  kLives,
  kStreakMs,
};

enum Side : uint8_t { kPlayer, kComputer };

constexpr Side other(Side side) { return side == kPlayer ? kComputer : kPlayer; }

// A runner of the CGA game.
struct Runner {
  Cell at;  // in pixels
  int32_t score = 0;
  int32_t strides = 0;  // moves made, for the running poses
};

// A seat's runner in the smooth modes.
struct Sprinter {
  Body body;
  // For each direction key, the order in which it went down, or 0 while it is up.
  std::array<int32_t, 4> pressed{};
  int32_t presses = 0;
  Cell wanted;  // where the held keys point
  Cell facing;  // where they last pointed
  Tick pressed_at = kLongAgo;
  Tick dash_asked_at = kLongAgo;
  Tick dashed_at = kLongAgo;
  Tick dash_ready_at = 0;
  Tick free_ms = 0;  // spent not being "it"
  int32_t tags = 0;
};

struct Chaser {
  Body body;
  Tick wakes_at = 0;
};

struct Spark {
  Cell cell;
  Tick since = 0;
};

constexpr int32_t kChaserLimit = 8;
constexpr int32_t kSparkCount = 3;
constexpr int32_t kArenaCells = kLargestSmooth.x * kLargestSmooth.y;

struct Survival {
  Map<kArenaCells> map;
  Rng rng;
  FixedVector<Chaser, kChaserLimit> chasers;
  FixedVector<Spark, kSparkCount> sparks;
  int32_t chaser_speed = 0;
  Tick next_chaser = 0;
  int32_t lives = 0;
  int32_t score = 0;
  int32_t collected = 0;
  int32_t streak = 0;  // what the last spark was worth
  Tick collected_at = kLongAgo;
  // Until then, or until an input, nothing happens but that everybody runs on as they are.
  Tick steady_until = 0;
};

struct State {
  Rules rules{};
  Outcome outcome = Outcome::Playing;
  Field field;
  Side it = kComputer;

  std::array<Sprinter, 2> sprinters;
  Tick tagged_at = kLongAgo;
  Survival survival;

  // The rest is the CGA game's.
  std::array<Runner, 2> runners;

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

  bool smooth() const { return rules[kSmooth] != 0; }
  bool two_people() const { return smooth() && rules[kPlayers] == 2; }
  bool has_chasers() const { return smooth() && rules[kMostChasers] > 0; }
};

}  // namespace cellcade::tag
