#include "games/tag/survival.h"

#include "games/tag/events.h"
#include "games/tag/sprinter.h"

namespace cellcade::tag::survival {
namespace {

using ArenaDistances = Distances<kArenaCells>;

// Followers and ambushers take turns to steer, so each does so every other beat.
constexpr Tick kSteerBeatMs = 80;
constexpr int32_t kAmbushLead = 4 * kMicro;
constexpr int32_t kFurthestNeighbour = 21;  // tenths, from a cell's corner to a diagonal's middle
constexpr int32_t kFastestChaser = 12000;
// Smaller than a match's reach, because a near miss should be a miss when it costs a life.
constexpr int32_t kChaserReach = 700'000;
constexpr int32_t kSparkReach = 800'000;
// How near a spark may appear, in tenths of a cell: where there is room, and on a cramped field.
// Even the second is out of reach, or standing still would collect one every millisecond.
constexpr std::array kNearestSpark = {40, 10};

Cell player_at(const State& state) { return state.sprinters[kPlayer].body.at; }

// On a random free cell that the player can run to, if there is one.
void add_spark(State& state, Tick now) {
  Survival& survival = state.survival;
  ArenaDistances distances;
  distances.measure(survival.map, player_at(state));
  for (const int32_t nearest : kNearestSpark) {
    FixedVector<uint16_t, kArenaCells> free;
    for (int32_t index = 0; index < survival.map.count(); ++index) {
      if (!distances.reaches(index) || distances[index] < nearest) continue;
      const Cell cell = survival.map.cell(index);
      if (std::ranges::count(survival.sparks, cell, &Spark::cell) > 0) continue;
      free.push_back(static_cast<uint16_t>(index));
    }
    if (free.empty()) continue;
    survival.sparks.push_back({survival.map.cell(free[survival.rng.below(free.size())]), now});
    return;
  }
}

void collect_spark(State& state, int32_t index, Tick now, Events& events) {
  Survival& survival = state.survival;
  const Cell at = middle_of(survival.sparks.remove(index).cell);
  survival.streak = spark_value(state, now);
  survival.score += survival.streak;
  survival.collected_at = now;
  ++survival.collected;
  Tick& ready_at = state.sprinters[kPlayer].dash_ready_at;
  ready_at = std::min(ready_at, now + 1);
  events.push_back({now, kPlayer, kSparkCollected, survival.streak, at});
  add_spark(state, now);
}

Cell furthest_cell(const State& state) {
  const auto& map = state.survival.map;
  ArenaDistances distances;
  distances.measure(map, player_at(state));
  int32_t furthest = map.index_at(player_at(state));
  for (int32_t index = 0; index < map.count(); ++index) {
    if (distances.reaches(index) && distances[index] > distances[furthest]) furthest = index;
  }
  return map.cell(furthest);
}

void add_chaser(State& state, Cell cell, Tick now) {
  Survival& survival = state.survival;
  survival.chasers.push_back({Body::on(cell), now + kWarningMs});
  const bool all_in = survival.chasers.size() == state.rules[kMostChasers];
  survival.next_chaser = all_in ? kNever : now + state.rules[kChaserEveryMs];
}

// The way that shortens the run most. A cell beside an earlier chaser counts as further, so that
// they spread out and do not merge into one.
Cell way_down(const Survival& survival, int32_t chaser, const ArenaDistances& distances) {
  const Cell at = survival.chasers[chaser].body.at;
  int32_t least = kUnreached;
  Cell best;
  survival.map.each_exit(survival.map.index_at(at), [&](int32_t way, int32_t next) {
    const Cell middle = middle_of(cell_at(at) + kWays[way]);
    int32_t cost = distances[next] + tenths_between(at, middle);
    for (int32_t earlier = 0; earlier < chaser; ++earlier) {
      if (within(survival.chasers[earlier].body.at, middle, kMicro * 3 / 2)) cost += 12;
    }
    if (cost >= least) return;
    least = cost;
    best = kWays[way];
  });
  return best;
}

void steer_chasers(State& state, int32_t first) {
  Survival& survival = state.survival;
  if (first >= survival.chasers.size()) return;
  const Body& player = state.sprinters[kPlayer].body;
  const int32_t lead = is_ambusher(first) ? kAmbushLead : 0;
  ArenaDistances distances;
  distances.clear(survival.map);
  FixedVector<int32_t, kChaserLimit> unreached;
  for (int32_t index = first; index < survival.chasers.size(); index += 2) {
    unreached.push_back(survival.map.index_at(survival.chasers[index].body.at));
  }
  // Nothing beyond the neighbours of the furthest chaser is read, and that is most of the field.
  int32_t furthest = 0;
  const auto is_needed = [&](int32_t /*index*/, int32_t tenths) {
    while (!unreached.empty() && distances.reaches(unreached.back())) {
      furthest = std::max(furthest, distances[unreached.pop_back()]);
    }
    return !unreached.empty() || tenths <= furthest + kFurthestNeighbour;
  };
  distances.spread(survival.map, run_from(state.field, player.at, player.heading, lead), {},
                   is_needed);
  for (int32_t index = first; index < survival.chasers.size(); index += 2) {
    Body& body = survival.chasers[index].body;
    body.turn_to(survival.map.adjoins(body.at, player.at) ? heading_to(body.at, player.at)
                                                          : way_down(survival, index, distances));
  }
}

void move_chasers(State& state, Tick now, Events& events) {
  Survival& survival = state.survival;
  const bool frozen = chasers_frozen(state, now);
  const int32_t speed = frozen ? 0 : survival.chaser_speed;
  const Cell player = player_at(state);
  for (Chaser& chaser : survival.chasers) {
    if (now < chaser.wakes_at) continue;
    if (now == chaser.wakes_at) events.push_back({now, 0, kChaserWoke, 0, chaser.body.at});
    chaser.body.advance(state.field, speed, now);
    if (!within(chaser.body.at, player, kChaserReach) || in_grace(state, now)) continue;
    state.tagged_at = now;
    events.push_back({now, kPlayer, kTagged, 0, player});
    if (--survival.lives == 0) state.outcome = Outcome::Lost;
  }
}

// The soonest that the player could touch a spark or a chaser, if nobody's speed changes.
Tick earliest_touch(const State& state, Tick now) {
  const Body& player = state.sprinters[kPlayer].body;
  int32_t least = INT32_MAX;
  const auto measure = [&](Cell at) {
    least = std::min(least, std::max(std::abs(at.x - player.at.x), std::abs(at.y - player.at.y)));
  };
  for (const Spark& spark : state.survival.sparks) measure(middle_of(spark.cell));
  for (const Chaser& chaser : state.survival.chasers) measure(chaser.body.at);
  const int32_t gap = least - std::max(kSparkReach, kChaserReach);
  return now + 1 + std::max(0, gap) / (player.speed + state.survival.chaser_speed);
}

// The next millisecond in which more may happen than that everybody runs on.
Tick next_deadline(const State& state, Tick now) {
  const auto next_multiple = [now](Tick period) { return (now / period + 1) * period; };
  const Tick thaw = state.tagged_at + state.rules[kFreezeMs] + 1;
  Tick next = earliest_after(
      now, {next_multiple(kSteerBeatMs), next_multiple(kSecond), thaw, state.survival.next_chaser,
            earliest_touch(state, now), next_change_of_pace(state, kPlayer, now)});
  for (const Chaser& chaser : state.survival.chasers)
    next = earliest_after(now, {next, chaser.wakes_at});
  return next;
}

}  // namespace

void start(State& state, uint32_t seed) {
  Survival& survival = state.survival;
  state.sprinters[kPlayer].body = Body::on(state.field.starts[kPlayer]);
  survival.map.survey(state.field);
  survival.rng = Rng(seed, Stream::Food);
  survival.lives = state.rules[kLives];
  survival.chaser_speed = state.rules[kChaserSpeed];
  add_chaser(state, state.field.starts[kComputer], 0);
  for (int32_t spark = 0; spark < kSparkCount; ++spark) add_spark(state, -kSecond);
}

void tick(State& state, Tick now, Events& events) {
  Survival& survival = state.survival;
  if (now < survival.steady_until) {
    state.sprinters[kPlayer].body.run_on(state.field, now);
    for (Chaser& chaser : survival.chasers) chaser.body.run_on(state.field, now);
    return;
  }
  move_sprinter(state, kPlayer, now, events);
  for (int32_t index = 0; index < survival.sparks.size(); ++index) {
    if (!within(middle_of(survival.sparks[index].cell), player_at(state), kSparkReach)) continue;
    collect_spark(state, index, now, events);
    break;
  }
  if (now >= survival.next_chaser) add_chaser(state, furthest_cell(state), now);
  if (now % kSecond == 0) {
    survival.chaser_speed =
        std::min(survival.chaser_speed + state.rules[kChaserGain], kFastestChaser);
    if (!survival.sparks.full()) add_spark(state, now);
  }
  if (now % kSteerBeatMs == 0) steer_chasers(state, now / kSteerBeatMs % 2);
  move_chasers(state, now, events);
  survival.steady_until = next_deadline(state, now);
}

}  // namespace cellcade::tag::survival
