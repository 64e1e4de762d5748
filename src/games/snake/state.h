// The state of a game of Snake, and the numbers of its controls and rules. Replays store those
// numbers, so both lists only grow at the end.
#pragma once

#include <optional>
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
  // The twists, which a player switches on one by one. The `Twist` of a daily challenge is another
  // thing: a fixed set of rule values, which may include these.
  kFeast,
  kWalls,
  kPortals,
  kPoison,
  kDarkness,
  kSwap,
  kPeaceful,
};
enum ExtraField : uint8_t { kBody, kFood };

enum Pace : uint8_t { kFiveGears, kGentle };
enum Look : uint8_t { kConsole, kSmooth };
enum Marks : uint8_t { kPlainMarks, kAllMarks };
enum StartRow : uint8_t { kMiddleRow, kLowRow };

constexpr int32_t kFirstLength = 3;
constexpr int32_t kMostNamedFood = 1024;

constexpr int32_t kMostFood = 6;
constexpr int32_t kMostObstacles = 96;
constexpr int32_t kPoisonPoints = 5;
constexpr int32_t kFeverSteps = 12;
// How far the lantern shines, in tenths of a cell.
constexpr int32_t kFullLantern = 65;
constexpr int32_t kLowLantern = 40;
// A peaceful snake that has stood still for so long falls asleep.
constexpr Tick kSleepMs = 10 * kSecond;

constexpr int32_t count_twists(const Rules& rules) {
  int32_t count = 0;
  for (int32_t rule = kFeast; rule <= kPeaceful; ++rule) count += rules[rule];
  return count;
}

// A bout is one level of a maze or one round of a duel; the other modes have only one.
enum class Phase : uint8_t {
  Moving,
  Aftermath,  // the bout is decided and stays in view; presses are dropped
  Ready,      // the next bout is laid out; turns queue
  Jumping,    // in place of its next step, the head comes out at the other food of a pair
  Swapping,   // in place of the next step, head and tail change places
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
  Cell leapt_from;

  // The way that the next step goes.
  Cell facing() const { return turns.empty() ? heading : turns[0]; }
};

struct Food {
  Cell cell;
  Tick since = kLongAgo;
  int32_t number = 1;  // The two foods of a pair have the same one.
};

// A stone or a toadstool.
struct Obstacle {
  Cell cell;
  Tick since = kLongAgo;
};
using Obstacles = FixedVector<Obstacle, kMostObstacles>;  // The oldest comes first.

struct Bonus {
  Cell cell;
  Tick since = 0;
  Tick until = 0;
};

// The place in the list of the thing that lies on this cell, or -1.
template <class Things>
constexpr int32_t index_at(const Things& things, Cell cell) {
  for (int32_t i = 0; i < things.size(); ++i) {
    if (things[i].cell == cell) return i;
  }
  return -1;
}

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

  FixedVector<Food, kMostFood> food;             // The oldest comes first.
  FixedVector<Spot, kMostNamedFood> named_food;  // last first
  Rng food_rng;
  int32_t eaten = 0;  // in this bout
  FixedVector<Bonus, 1> bonus;
  Rng bonus_rng;

  Obstacles stones;  // They are closed cells of the field too.
  Obstacles poison;
  Rng obstacle_rng;
  int32_t fever = 0;    // The steps for which poison still hurries the snake.
  int32_t lantern = 0;  // It is 0 by daylight.
  int32_t old_lantern = 0;
  Cell exit;  // Where the head comes out while it is jumping.
  // The time of the last jump or swap. Checksums cover it, so its first value must never change.
  Tick leapt_at = -kMinute;
  bool standing = false;  // The last step would have been a crash, and was not taken.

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

  bool has(Rule twist) const { return rules[twist] != 0; }
  // When a peaceful snake falls asleep, unless it takes a step before.
  Tick bedtime() const { return std::max(0, stepped_at) + kSleepMs; }
  bool is_asleep() const { return has(kPeaceful) && outcome == Outcome::Lost; }
  bool is_duel() const { return rules[kPlayers] > 0; }
  bool two_people() const { return rules[kPlayers] == 2; }
  std::span<Player> players() { return std::span(seats).first(is_duel() ? 2 : 1); }
  std::span<const Player> players() const { return std::span(seats).first(is_duel() ? 2 : 1); }
  bool is_free(Cell cell) const {
    return field.is_open(cell) && !seats[0].body.covers(cell) && !seats[1].body.covers(cell);
  }
  bool has_food(Cell cell) const { return index_at(food, cell) >= 0; }
  bool has_poison(Cell cell) const { return index_at(poison, cell) >= 0; }
  bool has_bonus(Cell cell) const { return index_at(bonus, cell) >= 0; }
  // Whether food may be put there, if need be in place of the bonus fruit.
  bool has_room(Cell cell) const { return is_free(cell) && !has_food(cell) && !has_poison(cell); }
  // The other food of the pair that has one on this cell.
  std::optional<Cell> partner_of(Cell cell) const {
    const int32_t index = index_at(food, cell);
    for (const Food& other : food) {
      if (index >= 0 && other.number == food[index].number && other.cell != cell) return other.cell;
    }
    return std::nullopt;
  }
};

}  // namespace cellcade::snake
