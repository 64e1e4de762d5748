#include "games/bricks/rally.h"

#include <algorithm>

#include "game/input.h"
#include "games/bricks/breaking.h"
#include "games/bricks/capsules.h"
#include "games/bricks/events.h"
#include "games/bricks/flight.h"
#include "games/bricks/layout.h"
#include "games/bricks/offers.h"
#include "games/bricks/perk_effects.h"
#include "games/bricks/rows.h"

namespace cellcade::bricks {
namespace {

constexpr Tick kLevelPauseMs = 1400;
constexpr Tick kPickShownMs = 900;
// The ball has further to go in a tall court, and an ascent should take about as long there.
constexpr int32_t kTallAscentBoost = 2'000;
constexpr int32_t kTightropePercent = 10;
constexpr Tick kLongestCatchMs = 2 * kSecond;
// Changes of speed and width take a moment, so that the eye can follow.
constexpr int32_t kSpeedEasing = 20;
constexpr int32_t kWidthEasing = 8'000;

int32_t eased(int32_t from, int32_t to, int32_t most) {
  return from + std::clamp(to - from, -most, most);
}

int32_t due_speed(const State& state, Tick now) {
  const Court& court = state.court;
  const Rules& rules = state.rules;
  const int32_t first =
      rules[kBallSpeed] + (state.ascends() && rules[kCourt] == kTall ? kTallAscentBoost : 0);
  const int32_t speed =
      std::min(rules[kTopSpeed], first + (court.level - 1) * rules[kSpeedPerLevel] +
                                     court.returns * rules[kSpeedPerReturn]);
  return court.has(kSlow, now) ? speed * 7 / 10 : speed;
}

int32_t due_half(const State& state, Tick now) {
  const Court& court = state.court;
  const int32_t lost = (std::min(court.level, kLastLevel) - 1) * state.rules[kShrinkPerLevel];
  const int32_t percent =
      100 + court.ascent.amount(kWingspan) - kTightropePercent * court.ascent.ranks[kTightrope];
  const int32_t half =
      std::max(kMicro / 2, state.rules[kPaddleWidth] * 5 * percent * (1000 - lost));
  return std::min(court.has(kWide, now) ? half * 3 / 2 : half, court.wall.extent().x / 8 * 3);
}

void end_rally(Court& court) {
  court.balls.clear();
  court.capsules.clear();
  court.shots.clear();
  court.power_ends = {};
  court.ascent.darts.clear();
  court.ascent.field_ends = court.ascent.flight_bricks = 0;
  court.returns = court.streak = 0;
}

void serve(State& state, Tick now) {
  Court& court = state.court;
  court.serving = true;
  court.speed = due_speed(state, now);
  court.balls.push_back({});
  hold(court, court.balls.back(), serving_grip(court), now);
}

void finish_level(State& state, Tick now, Events& events) {
  Court& court = state.court;
  add_points(state, court.level_bonus());
  for (const Ball& ball : court.balls) {
    events.push_back({now, 0, kBallRemoved, 0, ball.at});
  }
  events.push_back({now, 0, kLevelCleared, court.level});
  end_rally(court);
  if (state.ascends()) {
    court.ascent.picks_due = 1;
    court.ascent.clean_walls += court.ascent.clean ? 1 : 0;
  }
  if (court.level >= court.last_level) {
    state.outcome = Outcome::Won;
  } else {
    court.next_level = now + kLevelPauseMs;
  }
}

void begin_next_level(State& state, Tick now, Events& events) {
  Court& court = state.court;
  court.next_level = court.next_blast = kNever;
  // After picks at the very start, the first wall still stands.
  if (court.wall.breakable() == 0) {
    court.level_began = now;
    ++court.level;
    state.ascends() ? load_ascent_wall(state) : load_campaign_level(state);
  }
  court.ascent.offer.clear();
  court.ascent.clean = true;
  perks_on_new_wall(court, now, events);
  serve(state, now);
}

// The next level waits for every pick that is due.
void end_pause(State& state, Tick now, Events& events) {
  Ascent& ascent = state.court.ascent;
  if (ascent.picks_due == 0) {
    begin_next_level(state, now, events);
  } else if (!ascent.is_choosing()) {
    const bool was_clean = ascent.clean && state.court.wall.breakable() == 0;
    offer_perks(ascent, was_clean ? kMostChoices : kMostChoices - 1);
    events.push_back({now, 0, kPerksOffered});
  }
}

void move_paddle(State& state, Tick now) {
  Court& court = state.court;
  court.paddle.half = eased(court.paddle.half, due_half(state, now), kWidthEasing);
  const int32_t tapped = now < court.tap_ends ? state.nudge : 0;
  court.paddle.steer(state.steer != 0 ? state.steer : tapped, court.wall);
}

void release(Court& court, Ball& ball, Tick now, Events& events) {
  ball.heading = court.paddle.heading_from(ball.grip);
  ball.useful = ball.bounced = court.touched = now;
  events.push_back({now, 0, kLaunched, 0, ball.at});
}

void move_balls(State& state, Tick now, Events& events) {
  Court& court = state.court;
  court.speed = eased(court.speed, due_speed(state, now), kSpeedEasing);
  for (int32_t i = court.balls.size() - 1; i >= 0; --i) {
    Ball& ball = court.balls[i];
    if (ball.held()) {
      court.paddle.carry(ball, court.wall);
      if (!court.serving && now - ball.useful >= kLongestCatchMs) release(court, ball, now, events);
      continue;
    }
    fly(state, ball, now, events);
    if (ball.at.y < court.wall.extent().y) continue;
    events.push_back({now, 0, kBallLost, 0, ball.at});
    court.balls.remove(i);
  }
}

void lose_life(State& state, Tick now, Events& events) {
  state.court.ascent.clean = false;
  if (--state.court.lives == 0) state.outcome = Outcome::Lost;
  events.push_back({now, 0, kLifeLost, state.court.lives});
}

void play(State& state, Tick now, Events& events) {
  Court& court = state.court;
  const bool had_bricks = court.wall.breakable() > 0;
  if (now >= court.streak_ends) court.streak = 0;
  if (now >= court.next_blast) set_off_lit_bricks(state, now, events);
  move_balls(state, now, events);
  tick_perks(state, now, events);
  tick_capsules(state, now, events);
  if (had_bricks && court.wall.breakable() == 0 && !state.rows_come()) {
    finish_level(state, now, events);
  } else if (court.balls.empty()) {
    court.overrun = false;
    end_rally(court);
    lose_life(state, now, events);
    if (court.lives > 0) serve(state, now);
  } else if (state.rows_come() && tick_rows(state, now, events)) {
    court.overrun = true;
    lose_life(state, now, events);
  }
}

void start_ascent(State& state, uint32_t seed) {
  Court& court = state.court;
  court.last_level = kAscentWalls;
  court.level = std::min(court.level, kAscentWalls);
  court.dropping[kLife] = false;
  court.ascent.seed = seed;
  court.ascent.offers = Rng(seed, Stream::Seeds);
  court.ascent.luck = Rng(seed, Stream::Garbage);
  court.ascent.picks_due = state.rules[kFirstPerks];
  if (court.ascent.picks_due > 0) court.next_level = 0;
}

}  // namespace

void start_rally(State& state, const Setup& setup) {
  Court& court = state.court;
  court.bounces = Rng(setup.seed, Stream::Pieces);
  court.drops = Rng(setup.seed, Stream::Food);
  court.rows = Rng(setup.seed, Stream::Garbage);
  court.level = state.rules[kLevel];
  court.lives = state.rules[kLives];
  court.dropping.fill(true);
  if (state.ascends()) start_ascent(state, setup.seed);
  if (!setup.board.empty()) {
    build_wall(court, setup.board);
  } else if (state.rows_come()) {
    build_first_rows(state);
  } else if (state.ascends()) {
    load_ascent_wall(state);
  } else {
    court.last_level = kLastLevel;
    load_campaign_level(state);
  }
  court.paddle.x = court.paddle.was = court.wall.extent().x / 2;
  court.paddle.half = due_half(state, 0);
  if (!court.between_levels()) serve(state, 0);
}

void aim_paddle(Court& court, int32_t axis) {
  court.paddle.move_to(court.wall.extent().x / kAxisRange * axis, court.wall);
  for (Ball& ball : court.balls) {
    if (ball.held()) court.paddle.carry(ball, court.wall);
  }
}

void launch_balls(State& state, Tick now, Events& events) {
  Court& court = state.court;
  for (Ball& ball : court.balls) {
    if (ball.held()) release(court, ball, now, events);
  }
  if (!court.serving) return;
  court.serving = court.introducing = false;
  court.last_hit = now;
  perks_on_serve(court, now, events);
  if (state.rows_come()) court.next_row = now + row_interval(state);
}

void pick_perk(State& state, int32_t place, Tick now, Events& events) {
  Ascent& ascent = state.court.ascent;
  if (!ascent.is_choosing() || place >= ascent.offer.size()) return;
  take_perk(ascent, ascent.offer[place], state.rules[kPickRanks]);
  ascent.taken = place;
  --ascent.picks_due;
  state.court.next_level = now + kPickShownMs;
  events.push_back({now, 0, kPerkTaken, ascent.offer[place]});
}

void tick_rally(State& state, Tick now, Events& events) {
  Court& court = state.court;
  move_paddle(state, now);
  if (!court.between_levels()) {
    play(state, now, events);
  } else if (now >= court.next_level) {
    end_pause(state, now, events);
  }
  court.paddle.was = court.paddle.x;
}

}  // namespace cellcade::bricks
