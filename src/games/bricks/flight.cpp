#include "games/bricks/flight.h"

#include <algorithm>

#include "games/bricks/breaking.h"
#include "games/bricks/events.h"
#include "games/bricks/perk_effects.h"

namespace cellcade::bricks {
namespace {

// A ball that has met only edges and solid bricks for this long is turned, and then fetched.
constexpr Tick kTurnAfterMs = 3 * kSecond;
constexpr Tick kFetchAfterMs = 10 * kSecond;
constexpr int32_t kLargestTurn = 900;
constexpr int32_t kCountedReturns = 30;

void meet_paddle(State& state, Ball& ball, Tick now, Events& events) {
  Court& court = state.court;
  const Touch touch = court.paddle.repel(ball, court.wall);
  // A ball that is rising already has only been pushed aside.
  if (touch == Touch::None || ball.heading.y < 0) return;
  const int32_t offset = ball.at.x - court.paddle.x;
  ball.heading = court.paddle.heading_from(offset);
  ball.useful = ball.bounced = court.touched = now;
  court.returns = std::min(court.returns + 1, kCountedReturns);
  events.push_back({now, 0, kHitPaddle, 0, ball.at});
  if (touch == Touch::Top && court.has(kCatch, now)) hold(court, ball, offset, now);
  perks_on_return(state, ball, offset, now, events);
  if (!state.rows_come()) strike_if_stalled(state, ball.at, now, events);
}

// Ends any loop among solid bricks, even in a closed chamber.
void unsettle(Court& court, Ball& ball, Tick now, Events& events) {
  if (now - ball.useful >= kFetchAfterMs) {
    events.push_back({now, 0, kBallRemoved, 0, ball.at});
    hold(court, ball, serving_grip(court), now);
    events.push_back({now, 0, kBallReturned, 0, ball.at});
  } else if (now - ball.useful >= kTurnAfterMs) {
    const int32_t side = sign(ball.heading.x);
    const int32_t turn = court.bounces.below(2 * kLargestTurn + 1) - kLargestTurn;
    ball.heading =
        heading_of(side * std::max(1, side * ball.heading.x + turn), sign(ball.heading.y));
  }
}

void bounce(State& state, Ball& ball, Contact contact, Tick now, Events& events) {
  ball.bounced = now;
  if (contact.with == Contact::With::Edge) {
    events.push_back({now, 0, kHitEdge, 0, ball.at});
    perks_on_edge(state.court, ball, now, events);
  } else if (const char brick = state.court.wall.at(contact.brick);
             hit_brick(state, contact.brick, now, events)) {
    ball.useful = now;
    perks_on_hit(state, ball, contact.brick, brick, now, events);
  } else {
    unsettle(state.court, ball, now, events);
  }
}

}  // namespace

void hold(Court& court, Ball& ball, int32_t grip, Tick now) {
  ball = {.at = {}, .heading = {}, .grip = grip, .useful = now};
  court.paddle.carry(ball, court.wall);
}

int32_t serving_grip(Court& court) {
  const int32_t share = court.bounces.below(40) - 20;
  return court.paddle.half / 100 * (share < 0 ? share - 15 : share + 16);
}

void fly(State& state, Ball& ball, Tick now, Events& events) {
  Court& court = state.court;
  const bool piercing = court.pierces(ball, now);
  const int32_t speed = has_parachute_open(court, ball) ? landing_speed(court) : court.speed;
  if (!coast(ball, speed, court.wall)) {
    for (const Axis axis : kAxes) {
      const Contact contact = glide(ball, axis, speed, court.wall, piercing);
      if (contact.with != Contact::With::Nothing) bounce(state, ball, contact, now, events);
    }
  }
  while (piercing) {
    const std::optional<Cell> cell = court.wall.touched(ball.at);
    if (!cell) break;
    const char brick = court.wall.at(*cell);
    if (!break_brick(state, *cell, now, events)) break;
    ball.useful = now;
    perks_on_hit(state, ball, *cell, brick, now, events);
  }
  if (ball.at.y >= court.wall.extent().y && perks_save(court, ball, now, events)) {
    strike_if_stalled(state, ball.at, now, events);
  }
  meet_paddle(state, ball, now, events);
}

}  // namespace cellcade::bricks
