#include "games/bricks/perk_effects.h"

#include <algorithm>
#include <cstdlib>

#include "games/bricks/ascent_walls.h"
#include "games/bricks/breaking.h"
#include "games/bricks/capsules.h"
#include "games/bricks/events.h"

namespace cellcade::bricks {
namespace {

// A perk that goes on working is announced again only after a break of this length.
constexpr Tick kQuietMs = 120;
constexpr Tick kSteerEveryMs = 16;
constexpr int32_t kParachuteHeight = 7 * kMicro;
constexpr int32_t kWellHeight = 4 * kMicro;
constexpr int32_t kOrbitRadius = 1'250'000;
constexpr Tick kOrbitMs = 800;
constexpr Tick kMoonRestMs = 600;
constexpr Tick kPatrolMs = 7 * kSecond;
constexpr Tick kFinaleEveryMs = 400;
constexpr int32_t kDartSpeed = 14'000;

// Counts one more for a perk that acts on every `period`th, and says whether it is to act now.
bool count_and_check_due(Ascent& ascent, Perk perk, int32_t period) {
  if (!ascent.has(perk) || ++ascent.counts[perk] < period) return false;
  ascent.counts[perk] = 0;
  return true;
}

bool count_and_check_due(Ascent& ascent, Perk perk) {
  return count_and_check_due(ascent, perk, ascent.amount(perk));
}

// Nearly a sine, made of two parabolas.
int32_t wave(Tick time, Tick period, int32_t height) {
  const int64_t half = period / 2;
  const int64_t gone = time % half;
  const auto rise = static_cast<int32_t>(4 * gone * (half - gone) * height / (half * half));
  return time % period < half ? rise : -rise;
}

// The nearest breakable brick that lies above the height `above`.
std::optional<Cell> nearest_brick(const Wall& wall, Cell from, int32_t above = INT32_MAX) {
  std::optional<Cell> nearest;
  int32_t least = INT32_MAX;
  for (Cell cell; cell.y < wall.rows() && wall.centre_of(cell).y < above; ++cell.y) {
    for (cell.x = 0; cell.x < wall.columns(); ++cell.x) {
      if (!is_breakable(wall.at(cell))) continue;
      const Cell apart = wall.centre_of(cell) - from;
      const int32_t distance = std::abs(apart.x) + std::abs(apart.y);
      if (distance >= least) continue;
      least = distance;
      nearest = cell;
    }
  }
  return nearest;
}

// Turns the ball toward a point ahead of it, by at most this much of its lean.
void turn_toward(Ball& ball, Cell target, int32_t most) {
  const Cell apart = target - ball.at;
  const int64_t wanted =
      int64_t{apart.x} * std::abs(ball.heading.y) / std::max(1, std::abs(apart.y));
  const auto turn = static_cast<int32_t>(std::clamp<int64_t>(wanted - ball.heading.x, -most, most));
  // No ball flies straight up or down, so one that is nearly doing so changes sides in one step.
  const bool crosses = std::abs(ball.heading.x + turn) < kLeastLean && wanted * ball.heading.x < 0;
  ball.heading =
      heading_of(crosses ? -ball.heading.x : ball.heading.x + turn, sign(ball.heading.y));
}

void seek(Court& court, Ball& ball, Tick now, Events& events) {
  const std::optional<Cell> brick = nearest_brick(court.wall, ball.at, ball.at.y);
  // A ball on course is left alone, so that the player can still aim.
  if (!brick || is_bound_for_brick(ball, court.wall)) return;
  turn_toward(ball, court.wall.centre_of(*brick), court.ascent.amount(kSeeker));
  note_work(court.ascent, kSeeker, ball.at, now, events);
}

void pull_in(Court& court, Ball& ball, Tick now, Events& events) {
  const int32_t height = paddle_top(court.wall) - kBallReach - ball.at.y;
  if (height <= 0 || height > kWellHeight) return;
  const int64_t landing = ball.at.x + int64_t{height} * ball.heading.x / ball.heading.y;
  const bool meets_edge = landing < 0 || landing > court.wall.extent().x;
  if (meets_edge || std::abs(landing - court.paddle.x) < court.paddle.half) return;
  turn_toward(ball, {court.paddle.x, ball.at.y + height}, court.ascent.amount(kGravityWell));
  note_work(court.ascent, kGravityWell, ball.at, now, events);
}

// Hits whatever brick is at this point. Returns whether there is one.
bool hit_at(State& state, Cell point, Tick now, Events& events) {
  const Wall& wall = state.court.wall;
  if (point.x < 0 || point.y < 0 || wall.at(wall.cell_at(point)) == kEmpty) return false;
  hit_brick(state, wall.cell_at(point), now, events);
  return true;
}

void swing_moons(State& state, Ball& ball, Tick now, Events& events) {
  Court& court = state.court;
  for (int32_t moon = 0; moon < court.ascent.amount(kMoon) && now >= ball.moons_wake; ++moon) {
    const Cell at = moon_of(court, ball, moon, now);
    if (!hit_at(state, at, now, events)) continue;
    ball.moons_wake = now + kMoonRestMs / court.ascent.amount(kMoon);
    note_work(court.ascent, kMoon, at, now, events);
  }
}

void steer_ball(State& state, Ball& ball, Tick now, Events& events) {
  Court& court = state.court;
  if (ball.heading.y < 0 && court.ascent.has(kSeeker)) seek(court, ball, now, events);
  if (ball.heading.y > 0 && court.ascent.has(kGravityWell)) pull_in(court, ball, now, events);
  if (has_parachute_open(court, ball)) note_work(court.ascent, kParachute, ball.at, now, events);
  swing_moons(state, ball, now, events);
}

void move_darts(State& state, Tick now, Events& events) {
  auto& darts = state.court.ascent.darts;
  const Cell extent = state.court.wall.extent();
  for (int32_t i = darts.size() - 1; i >= 0; --i) {
    const Cell at = darts[i].at = darts[i].at + darts[i].velocity;
    // They fade well above the paddle, where they could be taken for something to catch.
    const bool is_gone = !inside(at, extent.x, extent.y - kParachuteHeight);
    if (is_gone || hit_at(state, at, now, events)) darts.remove(i);
  }
}

void drop_meteor(Court& court, Tick now, Events& events) {
  const Cell above{court.ascent.luck.below(court.wall.extent().x), 0};
  const std::optional<Cell> brick = nearest_brick(court.wall, above);
  if (!brick) return;
  const Cell start{court.wall.centre_of(*brick).x, 0};
  court.ascent.darts.push_back({start, {0, kDartSpeed}});
  note_work(court.ascent, kMeteorShower, start, now, events);
}

void pull_capsules(Court& court, Tick now, Events& events) {
  constexpr int32_t kPull = 9'000;
  for (Capsule& capsule : court.capsules) {
    capsule.at.x += std::clamp(court.paddle.x - capsule.at.x, -kPull, kPull);
    note_work(court.ascent, kTractorBeam, capsule.at, now, events);
  }
}

void topple_neighbours(State& state, Cell cell, char colour, Tick now, Events& events) {
  constexpr auto kSides =
      std::to_array<Cell>({{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}});
  Court& court = state.court;
  for (int32_t left = court.ascent.amount(kDomino); left > 0; --left) {
    const auto matches = [&](Cell side) { return court.wall.at(cell + side) == colour; };
    const auto side = std::ranges::find_if(kSides, matches);
    if (side == kSides.end()) return;
    cell = cell + *side;
    break_brick(state, cell, now, events);
    note_work(court.ascent, kDomino, court.wall.centre_of(cell), now, events);
  }
}

void add_ball(Court& court, Cell at, int32_t lean, Tick now) {
  court.balls.push_back({at, heading_of(lean, -1), 0, now, now});
}

}  // namespace

void note_work(Ascent& ascent, Perk perk, Cell place, Tick now, Events& events) {
  if (!ascent.has(perk)) return;
  const Tick last = std::exchange(ascent.last_acted_at[perk], now);
  if (last == 0 || now - last > kQuietMs) events.push_back({now, 0, kPerkWorked, perk, place});
}

void perks_on_new_wall(Court& court, Tick now, Events& events) {
  Ascent& ascent = court.ascent;
  sprinkle(court.wall, kExplosive, ascent.amount(kPowderKeg), ascent.luck);
  sprinkle(court.wall, kGold, ascent.amount(kGoldVein), ascent.luck);
  note_work(ascent, kPowderKeg, {court.wall.extent().x / 2, 6 * kMicro}, now, events);
}

void perks_on_serve(Court& court, Tick now, Events& events) {
  const int32_t more = court.ascent.amount(kStarCluster);
  if (more == 0 || court.balls.empty()) return;
  const Cell from = court.balls[0].at;
  for (int32_t i = 0; i < more; ++i) {
    add_ball(court, from, (2 * i + 1 - more) * kMostLean / more, now);
  }
  note_work(court.ascent, kStarCluster, from, now, events);
}

void perks_on_return(State& state, Ball& ball, int32_t offset, Tick now, Events& events) {
  Court& court = state.court;
  Ascent& ascent = court.ascent;
  const auto note = [&](Perk perk) { note_work(ascent, perk, ball.at, now, events); };
  ascent.flight_bricks = 0;
  ball.drills = std::max(ball.drills, ascent.amount(kDrill));
  ball.armed = ball.armed || count_and_check_due(ascent, kWarhead);
  if (std::abs(offset) > court.paddle.half / (100 + ascent.amount(kWingspan)) * 100)
    note(kWingspan);
  note(kTightrope);

  const int32_t shots = ascent.amount(kTurret);
  for (int32_t i = 0; i < shots; ++i) {
    const int32_t x = court.paddle.x + court.paddle.half / shots * (2 * i + 1 - shots);
    court.shots.push_back({x, paddle_top(court.wall)});
  }
  note(kTurret);

  if (std::abs(offset) > court.paddle.half / 3) return;
  for (int32_t i = 0; i < ascent.amount(kBullseye); ++i) {
    const std::optional<Cell> brick = nearest_brick(court.wall, ball.at);
    if (brick) send_bolt(state, ball.at, *brick, now, events);
  }
  note(kBullseye);
}

void perks_on_edge(Court& court, Ball& ball, Tick now, Events& events) {
  const bool is_off_ceiling = ball.heading.y > 0 && ball.at.y <= kBallReach + court.speed;
  if (!is_off_ceiling || !court.ascent.has(kReentry)) return;
  ball.drills = std::max(ball.drills, court.ascent.amount(kReentry) + court.ascent.amount(kDrill));
  note_work(court.ascent, kReentry, ball.at, now, events);
}

void perks_on_hit(State& state, Ball& ball, Cell cell, char brick, Tick now, Events& events) {
  Court& court = state.court;
  const auto note = [&](Perk perk) {
    note_work(court.ascent, perk, court.wall.centre_of(cell), now, events);
  };
  if (ball.drills > 0) {
    --ball.drills;
    note(kDrill);
  }
  for (int32_t i = 0; i < court.ascent.amount(kIronCore) && is_tough(court.wall.at(cell)); ++i) {
    hit_brick(state, cell, now, events);
    note(kIronCore);
  }
  if (is_coloured(brick)) topple_neighbours(state, cell, brick, now, events);
  if (std::exchange(ball.armed, false)) {
    explode(state, cell, now, events);
    note(kWarhead);
  }
}

void perks_on_break(State& state, Cell cell, char brick, Tick now, Events& events) {
  constexpr auto kSplinterWays = std::to_array<Cell>({{-1, 0}, {1, 0}, {0, -1}, {0, 1}});
  Court& court = state.court;
  Ascent& ascent = court.ascent;
  if (ascent.build.empty()) return;
  const Cell centre = court.wall.centre_of(cell);
  const auto note = [&](Perk perk) { note_work(ascent, perk, centre, now, events); };
  if (ascent.flight_bricks++ > 0) note(kHangTime);
  if (brick == kGold) note(kGoldVein);
  if (is_tough(brick)) {
    for (int32_t i = 0; i < ascent.amount(kSplinters); ++i) {
      ascent.darts.push_back({centre, kSplinterWays[i] * kDartSpeed});
    }
    note(kSplinters);
  }
  if (count_and_check_due(ascent, kFission)) {
    add_ball(court, centre, ascent.luck.below(2 * kMostLean) - kMostLean, now);
    note(kFission);
  }
  if (count_and_check_due(ascent, kForceField, kFieldBricks)) {
    ascent.field_ends = now + ascent.amount(kForceField);
    note_work(ascent, kForceField, {court.paddle.x, court.wall.extent().y}, now, events);
  }
  if (count_and_check_due(ascent, kSalvage)) {
    grant(court, kLife, now);
    note(kSalvage);
  }
  if (ascent.has(kLuckyStreak) && court.streak % ascent.amount(kLuckyStreak) == 0) {
    drop_any_capsule(court, {court.paddle.x, paddle_top(court.wall)});
    note(kLuckyStreak);
  }
  if (count_and_check_due(ascent, kStaticCharge)) {
    const std::optional<Cell> next = nearest_brick(court.wall, centre);
    if (next) send_bolt(state, centre, *next, now, events);
    note(kStaticCharge);
  }
}

bool perks_save(Court& court, Ball& ball, Tick now, Events& events) {
  const Paddle escort = escort_of(court, now);
  const bool by_escort = escort.half > 0 && std::abs(ball.at.x - escort.x) <= escort.reach();
  if (!by_escort && now >= court.ascent.field_ends) return false;
  ball.at.y = court.wall.extent().y - 1;
  ball.heading.y = -std::abs(ball.heading.y);
  ball.useful = ball.bounced = now;
  note_work(court.ascent, by_escort ? kEscort : kForceField, ball.at, now, events);
  return true;
}

void tick_perks(State& state, Tick now, Events& events) {
  Court& court = state.court;
  Ascent& ascent = court.ascent;
  if (ascent.build.empty() || court.serving) return;
  for (int32_t i = 0; now % kSteerEveryMs == 0 && i < court.balls.size(); ++i) {
    if (!court.balls[i].held()) steer_ball(state, court.balls[i], now, events);
  }
  move_darts(state, now, events);
  if (ascent.has(kTractorBeam)) pull_capsules(court, now, events);
  if (count_and_check_due(ascent, kMeteorShower)) drop_meteor(court, now, events);
  const int32_t left = court.wall.breakable();
  if (left > 0 && left <= ascent.amount(kFinale) &&
      count_and_check_due(ascent, kFinale, kFinaleEveryMs)) {
    const Cell brick = court.wall.lowest();
    break_brick(state, brick, now, events);
    note_work(ascent, kFinale, court.wall.centre_of(brick), now, events);
  }
}

bool has_parachute_open(const Court& court, const Ball& ball) {
  return court.ascent.has(kParachute) && ball.heading.y > 0 &&
         ball.at.y > paddle_top(court.wall) - kParachuteHeight;
}

int32_t landing_speed(const Court& court) {
  const Ascent& ascent = court.ascent;
  return ascent.has(kParachute) ? court.speed * ascent.amount(kParachute) / 100 : court.speed;
}

Cell moon_of(const Court& court, const Ball& ball, int32_t moon, Tick now) {
  const Tick time = now + moon * kOrbitMs / court.ascent.amount(kMoon);
  return ball.at + Cell{wave(time, kOrbitMs, kOrbitRadius),
                        wave(time + kOrbitMs / 4, kOrbitMs, kOrbitRadius)};
}

Paddle escort_of(const Court& court, Tick now) {
  const int32_t middle = court.wall.extent().x / 2;
  const int32_t half = std::min(middle, court.ascent.amount(kEscort) * kMicro / 2);
  return {.x = middle + wave(now, kPatrolMs, middle - half), .half = half};
}

}  // namespace cellcade::bricks
