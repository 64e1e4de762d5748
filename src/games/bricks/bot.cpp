#include "games/bricks/bot.h"

#include <algorithm>
#include <cstdlib>

#include "games/bricks/bricks.h"
#include "games/bricks/perk_effects.h"

namespace cellcade::bricks {
namespace {

constexpr Tick kBeatMs = 16;
constexpr int32_t kHandSpeed = 50'000;
constexpr int32_t kMostGlides = 320;
constexpr int32_t kStances = 8;  // to each side of the centre
constexpr Tick kServeAfterMs = 700;
// Whoever watches has time to read the offer.
constexpr Tick kPickAfterMs = 2 * kSecond;
constexpr Tick kReleaseAfterMs = 200;
// Errors are a share of what the ball covers in this time.
constexpr Tick kGlanceMs = 250;

struct Flight {
  Cell end;
  int32_t glides = 0;
  bool lands = false;
  std::optional<Cell> brick{};  // the first breakable one
};

// Follows a ball to the paddle's line, as if no brick broke.
Flight trace(Ball ball, const Wall& wall, bool piercing, bool stop_at_brick) {
  const int32_t line = paddle_top(wall) - kBallReach;
  Flight flight;
  for (; flight.glides < kMostGlides && !(stop_at_brick && flight.brick); ++flight.glides) {
    int32_t distance = kLongestGlide;
    if (ball.heading.y > 0 && line - ball.at.y < kLongestGlide) {
      const int32_t left = std::max(0, line - ball.at.y) * kHeadingLength / ball.heading.y;
      flight.lands = left <= distance;
      distance = std::min(distance, left);
    }
    for (const Axis axis : kAxes) {
      const Contact contact = glide(ball, axis, distance, wall, piercing);
      if (contact.with == Contact::With::Brick && is_breakable(wall.at(contact.brick))) {
        flight.brick = flight.brick.value_or(contact.brick);
      }
    }
    if (flight.lands) break;
  }
  flight.end = ball.at;
  return flight;
}

int32_t worth(const State& state, const Flight& flight) {
  if (!flight.brick) return 0;
  const char brick = state.court.wall.at(*flight.brick);
  const bool prize = brick == kExplosive || kCapsuleMarks.find(brick) != std::string_view::npos;
  const int32_t urgency = state.rows_come() ? 20 * flight.brick->y : 0;
  return 2 * kMostGlides - flight.glides + (prize ? 60 : 0) + urgency;
}

// Where on the paddle, up to `widest` from its centre, the ball does most good.
int32_t best_offset(const State& state, int32_t landing, int32_t widest, Rng& rng) {
  const Court& court = state.court;
  int32_t best = 0;
  int32_t most = -1;
  for (int32_t stance = -kStances; stance <= kStances; ++stance) {
    Paddle paddle = court.paddle;
    paddle.move_to(landing - widest / kStances * stance, court.wall);
    const int32_t offset = landing - paddle.x;
    const Ball ball{{landing, paddle_top(court.wall) - kBallReach}, paddle.heading_from(offset)};
    // The chance part keeps it from repeating a shot that leads nowhere.
    const int32_t value = worth(state, trace(ball, court.wall, false, true)) + rng.below(16);
    if (value <= most) continue;
    most = value;
    best = offset;
  }
  return best;
}

struct Arrival {
  int32_t x = 0;
  Tick in = kNever;
  const Ball* ball = nullptr;
};

Arrival first_ball(const Court& court, Tick now) {
  Arrival first;
  for (const Ball& ball : court.balls) {
    if (ball.heading.y <= 0) continue;
    const Flight flight = trace(ball, court.wall, court.pierces(ball, now), false);
    const Tick in = flight.glides * kLongestGlide / court.speed;
    if (flight.lands && in < first.in) first = {flight.end.x, in, &ball};
  }
  return first;
}

// The first capsule that leaves time to get back to `post` within `spare`.
Arrival first_capsule(const Court& court, int32_t post, Tick spare) {
  Arrival first;
  for (const Capsule& capsule : court.capsules) {
    const Tick in = (paddle_top(court.wall) - kCapsuleReach.y - capsule.at.y) / kCapsuleSpeed;
    const Tick there = std::abs(capsule.at.x - court.paddle.x) / kHandSpeed;
    const Tick back = std::abs(capsule.at.x - post) / kHandSpeed;
    if (in < first.in && std::max(in, there) + back < spare) first = {capsule.at.x, in};
  }
  return first;
}

// With no ball coming: between the middle and the lowest ball, for as long as that needs to return.
Arrival lookout(const Court& court) {
  Arrival post{court.paddle.x};
  for (const Ball& ball : court.balls) {
    const Tick in = (paddle_top(court.wall) - ball.at.y) / court.speed + kGlanceMs;
    if (!ball.held() && in < post.in) post = {(2 * ball.at.x + court.wall.extent().x / 2) / 3, in};
  }
  return post;
}

}  // namespace

int32_t Bot::delayed(int32_t place) {
  while (places_.full() || places_.size() > role_.reaction_ms / kBeatMs) places_.remove(0);
  places_.push_back(place);
  return places_[0];
}

int32_t Bot::error_in(int32_t length) {
  int32_t sum = 0;
  for (int32_t i = 0; i < 3; ++i) sum += rng_.below(201) - 100;
  return static_cast<int32_t>(int64_t{length} * sum * role_.error_percent / 10'000);
}

int32_t Bot::place_for_ball(const State& state, const Ball& ball, int32_t landing, Tick now) {
  const Court& court = state.court;
  const bool new_flight = planned_flight_ != ball.useful;
  if (new_flight) {
    // A slanting ball is harder to judge.
    const int32_t slant = 100 + std::abs(ball.heading.x) * 100 / kHeadingLength;
    misjudged_ = error_in(landing_speed(court) * kGlanceMs / 100 * slant);
  }
  if (new_flight || std::abs(landing - planned_landing_) > kBallReach) {
    planned_flight_ = ball.useful;
    planned_landing_ = landing;
    // A shaky hand keeps away from the ends, and so does any hand when a wide paddle will shrink.
    const bool shrinking = court.has(kWide, now) && !court.has(kWide, now + 3 * kSecond);
    const int32_t share = role_.error_percent > 0 || shrinking ? 40 : 85;
    stance_ = -best_offset(state, landing, court.paddle.half / 100 * share, rng_);
  }
  return landing + stance_ + misjudged_;
}

int32_t Bot::choose_place(const State& state, Tick now) {
  const Court& court = state.court;
  Arrival post = first_ball(court, now);
  if (post.ball != nullptr) {
    post.x = place_for_ball(state, *post.ball, post.x, now);
  } else {
    post = lookout(court);
  }
  const Arrival capsule = first_capsule(court, post.x, post.in - 5 * kBeatMs - role_.reaction_ms);
  return capsule.in == kNever ? post.x : capsule.x;
}

// It likes to raise what it holds, and on its last life it looks to the paddle. Chance does the
// rest, so that its builds differ.
int32_t Bot::choose_perk(const Court& court) {
  int32_t best = 0;
  int32_t most = -1;
  for (int32_t place = 0; place < court.ascent.offer.size(); ++place) {
    const Perk perk = court.ascent.offer[place];
    const bool is_needed = court.lives == 1 && family_of(perk) == Family::Paddle;
    const int32_t value = rng_.below(100) + (court.ascent.has(perk) || is_needed ? 30 : 0);
    if (value <= most) continue;
    most = value;
    best = place;
  }
  return best;
}

void Bot::play_free(const State& state, Tick now, Pad& pad) {
  const Court& court = state.court;
  if (court.ascent.is_choosing() && now - court.next_level >= kPickAfterMs) {
    pad.set(kPick, choose_perk(court));
  }
  const int32_t wanted = delayed(choose_place(state, now)) - court.paddle.x;
  Paddle paddle = court.paddle;
  paddle.move_to(paddle.x + std::clamp(wanted, -kHandSpeed * kBeatMs, kHandSpeed * kBeatMs),
                 court.wall);
  const int32_t notch = court.wall.extent().x / kAxisRange;
  const int32_t aim = (paddle.x + notch / 2) / notch;
  // Small corrections would only fill the replay.
  if (aim != aim_ && std::abs(paddle.x - court.paddle.x) > kBallReach / 4)
    pad.set(kAim, aim_ = aim);
  const Tick wait = role_.reaction_ms + (court.serving ? kServeAfterMs : kReleaseAfterMs);
  const auto ready = [&](const Ball& ball) { return ball.held() && now - ball.useful >= wait; };
  if (std::ranges::any_of(court.balls, ready)) pad.tap(kLaunch);
}

// The paddle is as fast as the ball, so it has only to stay under it.
void Bot::play_stepped(const State& state, Pad& pad) {
  if (state.waiting()) pad.tap(kLaunch);
  if (state.ball.y == state.bounce_row()) misjudged_ = error_in(state.paddle_reach);
  // A player who reacts late makes up for it by looking as far ahead, round a bounce if need be.
  const int32_t ahead = state.ball.x + state.velocity.x * role_.reaction_ms / state.rules[kStepMs];
  const int32_t last = state.width - 1;
  const int32_t expected = last - std::abs(last - std::abs(ahead));
  const int32_t direction = sign(delayed(expected + misjudged_) - state.paddle);
  pad.hold(kLeft, direction < 0);
  pad.hold(kRight, direction > 0);
}

Tick Bot::think(const State& state, Tick now, Pad& pad) {
  if (state.free_ball()) {
    play_free(state, now, pad);
  } else {
    play_stepped(state, pad);
  }
  return kBeatMs;
}

Tick Bricks::think(Bot& bot, const State& state, Tick now, Pad& pad) {
  return bot.think(state, now, pad);
}

}  // namespace cellcade::bricks
