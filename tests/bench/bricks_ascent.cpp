// The balance of the ascent of Bricks: how often it is finished, and what each perk is worth.
#include <algorithm>
#include <cmath>

#include "bench.h"
#include "games/bricks/bricks.h"
#include "games/bricks/goals.h"

namespace cellcade::bench {
namespace {

using bricks::Bricks;
using bricks::kPerkCount;
using bricks::kPerks;
using bricks::Perk;

constexpr BotRole kPerson = bricks::kStandIns[2];

struct Climb {
  bool won = false;
  Tick time = 0;
  bricks::Ascent ascent;
};

std::vector<Climb> climb(uint32_t seeds, BotRole role, Options options = {}) {
  std::vector<Climb> climbs(seeds);
  for_seeds(seeds, [&](uint32_t seed) {
    Run run = run_with(plan_for("bricks", "ascent", seed, options), {role});
    run.advance_to(kHour);
    const bricks::State& state = state_of<Bricks>(run.world().machine());
    climbs[seed] = {state.outcome == Outcome::Won, run.time(), state.court.ascent};
    return 0.0;
  });
  return climbs;
}

void print_finishes(std::string_view who, const std::vector<Climb>& climbs,
                    std::string_view target = "") {
  std::vector<double> minutes;
  for (const Climb& it : climbs) {
    if (it.won) minutes.push_back(static_cast<double>(it.time) / kMinute);
  }
  print_row(concat(who, " finishes the ascent"), share(size_of(minutes), size_of(climbs)), target);
  if (minutes.empty()) return;
  print_row(concat(who, " takes for a whole ascent (median)"), fixed(median(minutes), 1) + " min");
}

void print_winning_builds(const std::vector<Climb>& climbs) {
  std::array<int32_t, kPerkCount> builds{};
  for (const Climb& it : climbs) {
    for (const Perk perk : it.ascent.build) builds[perk] += it.won ? 1 : 0;
  }
  const auto wins = static_cast<uint32_t>(std::ranges::count(climbs, true, &Climb::won));
  const auto print = [&](std::string_view which, const int32_t* found, std::string_view target) {
    print_row(concat("The ", which, " perk is in so many winning builds"),
              concat(share(*found, wins), " (", kPerks[found - builds.data()].id, ")"), target);
  };
  print("commonest", std::ranges::max_element(builds), "not all");
  print("rarest", std::ranges::min_element(builds), "");
}

// Seconds, lives lost less lives gained, and points.
using Results = std::array<double, 3>;

// The handicapped bot plays the last three walls with this one perk, or with none. Its lives are
// topped up, so that every trial is as long.
Results trial(uint32_t seed, std::optional<Perk> perk) {
  Setup setup = plan_for("bricks", "ascent", seed).setup;
  setup.rules[bricks::kLevel] = bricks::kAscentWalls - 2;
  setup.rules[bricks::kFirstPerks] = perk ? 1 : 0;
  bricks::State state = Bricks::start(setup);
  bricks::Court& court = state.court;
  BotRole role = kPerson;
  role.seed = seed;
  bricks::Bot bot(role);
  Events events;
  int32_t lives_lost = 0;
  Tick played = 0;
  for (Tick now = 1, thought = 1; state.outcome == Outcome::Playing && now < kHour; ++now) {
    if (perk && court.ascent.is_choosing()) {
      court.ascent.offer[0] = *perk;
      Bricks::input(state, {now, 0, bricks::kPick, 0}, events);
    }
    if (now == thought) {
      Pad pad(0, 0, now);
      thought += bot.think(state, now, pad);
      for (const Input& input : pad.inputs()) Bricks::input(state, input, events);
    }
    Bricks::tick(state, now, events);
    played += court.between_levels() ? 0 : 1;
    lives_lost += 3 - std::exchange(court.lives, 3);
    if (court.wall.breakable() == 0) court.ascent.picks_due = 0;
  }
  return {static_cast<double>(played) / kSecond, static_cast<double>(lives_lost),
          static_cast<double>(state.score)};
}

std::vector<Results> trials(uint32_t seeds, std::optional<Perk> perk) {
  std::vector<Results> all(seeds);
  for_seeds(seeds, [&](uint32_t seed) { return (all[seed] = trial(seed, perk))[0]; });
  return all;
}

double mean_of(const std::vector<Results>& all, size_t which) {
  double total = 0;
  for (const Results& results : all) total += results[which];
  return total / size_of(all);
}

// A gain is clear if it is at least 5% and three standard errors, on the same seeds with and
// without.
bool is_clear_gain(const std::vector<Results>& with, const std::vector<Results>& bare,
                   size_t which) {
  constexpr Results kBetter = {-1, -1, 1};
  const double change = mean_of(with, which) - mean_of(bare, which);
  double squares = 0;
  for (size_t seed = 0; seed < with.size(); ++seed) {
    squares += std::pow(with[seed][which] - bare[seed][which] - change, 2);
  }
  const double least =
      std::max(0.05 * mean_of(bare, which), 3 * std::sqrt(squares) / size_of(with));
  return change * kBetter[which] > least;
}

void measure_perks(uint32_t seeds) {
  const std::vector<Results> bare = trials(seeds, std::nullopt);
  print_row("The ascent's last three walls with no perk: time, lives lost, score",
            concat(fixed(mean_of(bare, 0), 0), " s, ", fixed(mean_of(bare, 1), 1), ", ",
                   fixed(mean_of(bare, 2), 0)));
  int32_t useful = 0;
  for (int32_t perk = 0; perk < kPerkCount; ++perk) {
    const std::vector<Results> with = trials(seeds, static_cast<Perk>(perk));
    std::string changes;
    for (size_t which = 0; which < Results().size(); ++which) {
      const double percent = 100 * (mean_of(with, which) / mean_of(bare, which) - 1);
      changes += concat(which > 0 ? ", " : "", percent > 0 ? "+" : "", fixed(percent, 0),
                        is_clear_gain(with, bare, which) ? "%*" : "%");
    }
    useful += changes.find('*') != std::string::npos ? 1 : 0;
    print_row(concat("The same with ", kPerks[perk].id, " (* is a clear gain)"), changes);
  }
  print_row("Perks with a clear gain", share(useful, kPerkCount), "all");
}

void measure(uint32_t seeds) {
  const std::vector<Climb> climbs = climb(4 * seeds, kPerson);
  print_finishes("Handicapped bricks bot (250 ms, 15% error)", climbs, "a fifth to a half");
  print_winning_builds(climbs);
  print_finishes("In the tall court it", climb(seeds, kPerson, {{"court", bricks::kTall}}));
  print_finishes("Bricks bot", climb(seeds, {}));
  measure_perks(seeds);
}

const Section kSection("bricks-ascent", measure);

}  // namespace
}  // namespace cellcade::bench
