// The state of free play, where the ball moves at any angle: the campaign, endless and the ascent.
#pragma once

#include "core/fixed_vector.h"
#include "core/message.h"
#include "core/rng.h"
#include "games/bricks/ascent.h"
#include "games/bricks/paddle.h"

namespace cellcade::bricks {

enum Power : uint8_t { kWide, kMultiball, kSlow, kCatch, kLaser, kPierce, kLife, kPowerCount };

struct PowerInfo {
  const char* id = "";
  Phrase title{};
  Tick lasts = 0;      // 0 acts once
  int32_t weight = 0;  // among random drops
};

constexpr std::array<PowerInfo, kPowerCount> kPowers = {{
    {"wide", tr("Wide"), 15 * kSecond, 6},
    {"multiball", tr("Multiball"), 0, 6},
    {"slow", tr("Slow"), 10 * kSecond, 4},
    {"catch", tr("Catch"), 12 * kSecond, 4},
    {"laser", tr("Laser"), 5 * kSecond, 4},
    {"pierce", tr("Pierce"), 5 * kSecond, 3},
    {"life", tr("Extra life"), 0, 1},
}};

constexpr int32_t kLastLevel = 30;
constexpr int32_t kMostBalls = 9;
constexpr int32_t kMostLives = 6;
constexpr int32_t kHitPoints = 10;
constexpr int32_t kLastFew = 4;
constexpr Tick kStreakMs = 3 * kSecond;
constexpr int32_t kTopMultiplier = 5;
constexpr int32_t kCapsuleSpeed = 7'000;
constexpr Cell kCapsuleReach{900'000, 450'000};

struct Capsule {
  Cell at;
  Power power = kWide;
};

// A level's words, as a value.
using Caption = FixedVector<char, 56>;

struct Court {
  Wall wall;
  Paddle paddle;
  FixedVector<Ball, kMostBalls> balls;
  FixedVector<Capsule, 8> capsules;
  FixedVector<Cell, 12> shots;
  Rng bounces;
  Rng drops;
  Rng rows;
  Ascent ascent;  // In any other mode it holds no perks.

  int32_t level = 0;
  int32_t last_level = 0;
  int32_t lives = 0;
  int32_t returns = 0;  // by the paddle since the serve; each makes the ball faster
  int32_t speed = 0;    // of every ball, in millionths of a unit a millisecond
  int32_t streak = 0;
  int32_t best_streak = 0;
  int32_t rows_added = 0;
  bool serving = false;
  bool overrun = false;                      // the last life lost went to the wall
  std::array<bool, kPowerCount> dropping{};  // which capsules any brick may drop
  std::array<Tick, kPowerCount> power_ends{};

  Tick last_hit = 0;  // on a breakable brick, or the serve
  Tick streak_ends = 0;
  Tick tap_ends = 0;
  Tick next_shot = 0;
  Tick next_blast = kNever;
  Tick next_row = kNever;
  Tick next_level = kNever;

  // Only the view reads these.
  Caption name;
  Caption hint;
  bool introducing = false;  // until a level's first serve
  Tick level_began = kLongAgo;
  Tick touched = kLongAgo;
  Tick collected = kLongAgo;
  Power last_power = kWide;
  Tick bolted = kLongAgo;
  std::array<Cell, 2> bolt{};

  bool has(Power power, Tick now) const { return now < power_ends[power]; }
  bool between_levels() const { return next_level != kNever; }
  bool pierces(const Ball& ball, Tick now) const { return ball.drills > 0 || has(kPierce, now); }
  Tick duration_of(Power power) const {
    return kPowers[power].lasts * (100 + ascent.amount(kTractorBeam)) / 100;
  }
  Tick streak_ms() const { return kStreakMs + ascent.amount(kMomentum) * kSecond; }
  int32_t multiplier() const {
    return std::min(kTopMultiplier + 2 * ascent.amount(kMomentum), 1 + streak / 10);
  }
  int32_t level_bonus() const { return 200 * lives; }
  // In endless, the first row that no brick may enter.
  int32_t line_row() const { return wall.rows() - 3; }
};

}  // namespace cellcade::bricks
