#include "games/bricks/capsules.h"

#include <algorithm>
#include <cstdlib>

#include "games/bricks/breaking.h"
#include "games/bricks/events.h"

namespace cellcade::bricks {
namespace {

constexpr int32_t kCapsulePoints = 50;
// Chance adds none beyond this many, so that a blast does not rain capsules.
constexpr int32_t kMostByChance = 2;
constexpr Tick kShotEveryMs = 500;
constexpr int32_t kShotSpeed = 40'000;

std::optional<Power> draw_power(Court& court) {
  FixedVector<Power, 32> lots;
  for (int32_t power = 0; power < kPowerCount; ++power) {
    for (int32_t i = 0; court.dropping[power] && i < kPowers[power].weight; ++i) {
      lots.push_back(static_cast<Power>(power));
    }
  }
  if (lots.empty()) return std::nullopt;
  return lots[court.drops.below(lots.size())];
}

// The new balls rise, so that the player has time to see them.
void split_balls(Court& court, Tick now) {
  const int32_t count = court.balls.size();
  for (int32_t i = 0; i < count; ++i) {
    const Ball parent = court.balls[i];
    for (const int32_t side : {-1, 1}) {
      const int32_t lean = parent.heading.x / 3 + side * kMostLean / 2;
      court.balls.push_back({parent.at, heading_of(lean, -1), 0, now, now});
    }
  }
}

bool is_caught(const Court& court, Cell at) {
  const Paddle& paddle = court.paddle;
  const int32_t reach = paddle.half + kCapsuleReach.x;
  return at.y + kCapsuleReach.y > paddle_top(court.wall) &&
         at.x > std::min(paddle.x, paddle.was) - reach &&
         at.x < std::max(paddle.x, paddle.was) + reach;
}

void move_capsules(State& state, Tick now, Events& events) {
  Court& court = state.court;
  for (int32_t i = court.capsules.size() - 1; i >= 0; --i) {
    court.capsules[i].at.y += kCapsuleSpeed;
    const auto [at, power] = court.capsules[i];
    const bool caught = is_caught(court, at);
    if (caught) {
      grant(court, power, now);
      add_points(state, kCapsulePoints);
      events.push_back({now, 0, kCollected, power, at});
    }
    if (caught || at.y >= court.wall.extent().y) court.capsules.remove(i);
  }
}

void move_shots(State& state, Tick now, Events& events) {
  Court& court = state.court;
  for (int32_t i = court.shots.size() - 1; i >= 0; --i) {
    Cell& shot = court.shots[i];
    shot.y -= kShotSpeed;
    const Cell cell = court.wall.cell_at(shot);
    const bool hits = shot.y >= 0 && court.wall.at(cell) != kEmpty;
    if (hits) hit_brick(state, cell, now, events);
    if (hits || shot.y < 0) court.shots.remove(i);
  }
}

void fire(Court& court, Tick now, Events& events) {
  court.next_shot = now + kShotEveryMs;
  for (const int32_t side : {-1, 1}) {
    const int32_t x = court.paddle.x + side * (court.paddle.half - kBallReach);
    court.shots.push_back({x, paddle_top(court.wall)});
  }
  events.push_back({now, 0, kFired});
}

}  // namespace

bool drop_capsule(State& state, char brick, Cell at) {
  Court& court = state.court;
  if (const size_t shown = kCapsuleMarks.find(brick); shown != std::string_view::npos) {
    court.capsules.push_back({at, static_cast<Power>(shown)});
    return false;
  }
  const int32_t chances = std::max(1, court.ascent.amount(kSupplyDrop));
  const bool is_lucky = court.capsules.size() < kMostByChance + chances - 1 &&
                        court.drops.below(state.rules[kDropOneIn]) < chances;
  if (is_lucky || brick == kGold) drop_any_capsule(court, at);
  return is_lucky;
}

void drop_any_capsule(Court& court, Cell at) {
  if (const std::optional<Power> power = draw_power(court)) court.capsules.push_back({at, *power});
}

void grant(Court& court, Power power, Tick now) {
  court.collected = now;
  court.last_power = power;
  if (power == kMultiball) {
    split_balls(court, now);
  } else if (power == kLife) {
    court.lives = std::min(court.lives + 1, kMostLives);
  } else {
    court.power_ends[power] = now + court.duration_of(power);
  }
}

void tick_capsules(State& state, Tick now, Events& events) {
  Court& court = state.court;
  move_capsules(state, now, events);
  move_shots(state, now, events);
  if (court.has(kLaser, now) && now >= court.next_shot) fire(court, now, events);
  for (int32_t power = 0; power < kPowerCount; ++power) {
    if (court.power_ends[power] != now) continue;
    const Cell paddle{court.paddle.x, paddle_top(court.wall)};
    events.push_back({now, 0, kPowerEnded, power, paddle});
  }
}

}  // namespace cellcade::bricks
