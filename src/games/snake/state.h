// The state of a game of Snake, and the numbers of its controls and rules. Replays store those
// numbers, so both lists only grow at the end.
#pragma once

#include <span>

#include "core/rng.h"
#include "game/input.h"
#include "game/setup.h"
#include "game/status.h"
#include "games/snake/body.h"

namespace cellcade::snake {

enum Control : uint8_t { kUp, kDown, kLeft, kRight };
enum Rule : uint8_t {
  kWidth,
  kHeight,
  kGoalLength,
  kPace,
  kLook,
  kSize,
  kWraps,
  kMarks,
  kStartRow,
  kFirstStepMs,
  kFastestStepMs,
  kRamp,
  kBonusEvery,
  kBonusPoints,
  kLevel,
  kLastLevel,
  kLevelRevision,
  kLevelStepMs,
  kMostLives,
  kPlayers,
  kStrength,
  kRoundsToWin,
  kSuddenDeathMs,
};
enum ExtraField : uint8_t { kBody, kFood };

enum Pace : uint8_t { kFiveGears, kGentle };
enum Look : uint8_t { kConsole, kSmooth };
enum Marks : uint8_t { kPlainMarks, kAllMarks };
enum StartRow : uint8_t { kMiddleRow, kLowRow };

constexpr int32_t kFirstLength = 3;
constexpr int32_t kMostNamedFood = 1024;
constexpr Tick kLongAgo = -kMinute;

// A bout is one level of a maze or one round of a duel; the other modes have only one.
enum class Phase : uint8_t {
  Moving,
  Aftermath,  // the bout is decided and stays in view; presses are dropped
  Ready,      // the next bout is laid out; turns queue
};

enum class Crash : uint8_t { None, Wall, Self, Rival };

// A straight snake of the first length.
struct Start {
  Cell head;
  Cell heading;
};

struct Player {
  Body body;
  Cell heading;
  FixedVector<Cell, 3> turns;
  Crash crash = Crash::None;

  // Only the view reads these.
  Cell old_tail;  // before the last step
  Cell old_facing;
  Tick turned_at = kLongAgo;
  Tick ate_at = kLongAgo;

  // The way that the next step goes.
  Cell facing() const { return turns.empty() ? heading : turns[0]; }
};

struct Bonus {
  Cell cell;
  Tick since = 0;
  Tick until = 0;
};

struct State {
  Rules rules{};
  Outcome outcome = Outcome::Playing;
  Field field;
  std::array<Player, kMaxSeats> seats;
  int32_t score = 0;

  Phase phase = Phase::Moving;
  Tick phase_since = 0;
  Tick step_ms = 0;
  Tick next_step = 0;  // or the end of a phase without steps
  Tick stepped_at = kLongAgo;

  FixedVector<Cell, 1> food;
  FixedVector<Spot, kMostNamedFood> named_food;  // last first
  Rng food_rng;
  Tick food_since = kLongAgo;
  int32_t eaten = 0;  // in this bout
  FixedVector<Bonus, 1> bonus;
  Rng bonus_rng;

  int32_t goal_length = 0;
  int32_t level = 0;
  int32_t last_level = 0;
  FixedVector<char, 24> level_name;
  int32_t lives = 1;
  int32_t score_before_level = 0;

  std::array<Start, kMaxSeats> starts;
  std::array<int32_t, kMaxSeats> wins{};
  int32_t round = 0;
  int32_t round_winner = -1;  // of the last one decided; -1 for a draw
  bool sudden_death = false;

  bool is_duel() const { return rules[kPlayers] > 0; }
  bool two_people() const { return rules[kPlayers] == 2; }
  std::span<Player> players() { return std::span(seats).first(is_duel() ? 2 : 1); }
  std::span<const Player> players() const { return std::span(seats).first(is_duel() ? 2 : 1); }
  bool is_free(Cell cell) const {
    return field.is_open(cell) && !seats[0].body.covers(cell) && !seats[1].body.covers(cell);
  }
  bool has_food(Cell cell) const { return !food.empty() && food[0] == cell; }
  bool has_bonus(Cell cell) const { return !bonus.empty() && bonus[0].cell == cell; }
};

}  // namespace cellcade::snake
