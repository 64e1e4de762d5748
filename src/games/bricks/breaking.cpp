#include "games/bricks/breaking.h"

#include <algorithm>

#include "games/bricks/capsules.h"
#include "games/bricks/events.h"
#include "games/bricks/perk_effects.h"

namespace cellcade::bricks {
namespace {

constexpr int32_t kHighestScore = 999'999'999;
constexpr Tick kFuseMs = 80;
constexpr Tick kLastFewStallMs = 4 * kSecond;
constexpr Tick kStallMs = 12 * kSecond;
constexpr int32_t kGoldHits = 10;
constexpr int32_t kMostFlightBricks = 15;

int32_t score_hits(State& state, int32_t hits, Tick now) {
  Court& court = state.court;
  const Ascent& ascent = court.ascent;
  const int32_t bonus =
      ascent.amount(kHangTime) * std::min(ascent.flight_bricks, kMostFlightBricks);
  const int32_t points =
      (kHitPoints * hits + bonus) * court.multiplier() * (100 + ascent.amount(kTightrope)) / 100;
  add_points(state, points);
  court.last_hit = now;
  court.streak_ends = now + court.streak_ms();
  return points;
}

// Returns the points.
int32_t remove_brick(State& state, Cell cell, Tick now, Events& events) {
  Court& court = state.court;
  const char brick = court.wall.at(cell);
  const Cell centre = court.wall.centre_of(cell);
  court.best_streak = std::max(court.best_streak, ++court.streak);
  events.push_back(brick_event(now, kBroke, court.wall, cell, court.streak));
  court.wall.set(cell, kEmpty);
  if (drop_capsule(state, brick, centre)) note_work(court.ascent, kSupplyDrop, centre, now, events);
  const bool outlasted = court.streak > 1 && now - court.last_hit >= kStreakMs;
  if (outlasted || court.multiplier() > kTopMultiplier) {
    note_work(court.ascent, kMomentum, centre, now, events);
  }
  const int32_t hits = is_tough(brick) ? brick - '0' : 1;
  const int32_t points = score_hits(state, brick == kGold ? kGoldHits : hits, now);
  perks_on_break(state, cell, brick, now, events);
  return points;
}

int32_t blast_around(State& state, Cell cell, Tick now, Events& events) {
  Court& court = state.court;
  events.push_back(brick_event(now, kExploded, court.wall, cell));
  note_work(court.ascent, kShockWave, court.wall.centre_of(cell), now, events);
  constexpr int32_t kSide = 7;
  // The square of how far it reaches, in cells. With 2 it reaches the eight neighbours.
  const int32_t reach = std::max(2, court.ascent.amount(kShockWave));
  int32_t points = 0;
  for (int32_t i = 0; i < kSide * kSide; ++i) {
    const Cell apart{i % kSide - kSide / 2, i / kSide - kSide / 2};
    if (squared_length(apart) > reach) continue;
    const Cell near = cell + apart;
    const char brick = court.wall.at(near);
    if (brick == kExplosive) {
      court.wall.set(near, kLit);
      court.next_blast = std::min(court.next_blast, now + kFuseMs);
    } else if (is_breakable(brick) && brick != kLit) {
      points += remove_brick(state, near, now, events);
    }
  }
  return points;
}

}  // namespace

void add_points(State& state, int32_t points) {
  state.score = std::min(state.score + points, kHighestScore);
}

bool hit_brick(State& state, Cell cell, Tick now, Events& events) {
  Wall& wall = state.court.wall;
  const char brick = wall.at(cell);
  if (brick == kSolid) {
    events.push_back(brick_event(now, kHitSolid, wall, cell));
    return false;
  }
  if (!is_tough(brick) || brick == '1') return break_brick(state, cell, now, events);
  wall.set(cell, static_cast<char>(brick - 1));
  score_hits(state, 1, now);
  events.push_back(brick_event(now, kCracked, wall, cell));
  return true;
}

bool break_brick(State& state, Cell cell, Tick now, Events& events) {
  const Wall& wall = state.court.wall;
  const char brick = wall.at(cell);
  if (!is_breakable(brick)) return false;
  int32_t points = remove_brick(state, cell, now, events);
  if (brick == kExplosive || brick == kLit) points += blast_around(state, cell, now, events);
  events.push_back(brick_event(now, kScored, wall, cell, points));
  return true;
}

void explode(State& state, Cell cell, Tick now, Events& events) {
  const int32_t points = blast_around(state, cell, now, events);
  events.push_back(brick_event(now, kScored, state.court.wall, cell, points));
}

void send_bolt(State& state, Cell from, Cell target, Tick now, Events& events) {
  Court& court = state.court;
  court.bolted = now;
  court.bolt = {from, court.wall.centre_of(target)};
  break_brick(state, target, now, events);
}

void set_off_lit_bricks(State& state, Tick now, Events& events) {
  state.court.next_blast = kNever;
  // A copy, so that the bricks which these blasts light wait their turn.
  const Wall before = state.court.wall;
  for (int32_t i = 0; i < before.cell_count(); ++i) {
    if (before.at(before.cell(i)) == kLit) break_brick(state, before.cell(i), now, events);
  }
}

void strike_if_stalled(State& state, Cell from, Tick now, Events& events) {
  const Court& court = state.court;
  const int32_t left = court.wall.breakable();
  if (left == 0 || now - court.last_hit < (left <= kLastFew ? kLastFewStallMs : kStallMs)) return;
  send_bolt(state, from, court.wall.lowest(), now, events);
}

}  // namespace cellcade::bricks
