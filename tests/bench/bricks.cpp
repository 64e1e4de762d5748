// How the bot of Bricks does, at its best and with a person's handicap.
#include "games/bricks/bricks.h"

#include <algorithm>

#include "bench.h"

namespace cellcade::bench {
namespace {

using bricks::Court;
using bricks::kLastLevel;

constexpr BotRole kPerson{.reaction_ms = 250, .error_percent = 15};

const Court& court_of(const Run& run) {
  return state_of<bricks::Bricks>(run.world().machine()).court;
}

double seconds(Tick time) { return static_cast<double>(time) / kSecond; }

struct Campaign {
  std::vector<double> level_seconds;
  Tick longest_lull = 0;
  Tick longest_finish = 0;  // from the last few bricks to none
};

// Looks every 10 ms. A lull ends at the paddle or a breakable brick; a solid one does not count.
bool play_campaign(uint32_t seed, Campaign& campaign) {
  Run run = run_with(plan_for("bricks", "campaign", seed), {{}});
  Tick began = 0;
  Tick many_until = 0;
  while (!run.over() && run.time() < 3 * kHour) {
    run.advance_to(run.time() + 10);
    const Court& court = court_of(run);
    const Tick now = run.time();
    const Tick lull = now - std::max({court.touched, court.last_hit, 0});
    campaign.longest_lull = std::max(campaign.longest_lull, lull);
    if (court.wall.breakable() > bricks::kLastFew) many_until = now;
    if (court.wall.breakable() > 0 || size_of(campaign.level_seconds) == court.level) continue;
    campaign.level_seconds.push_back(seconds(now - std::exchange(began, now)));
    campaign.longest_finish = std::max(campaign.longest_finish, now - many_until);
  }
  return run.world().outcome() == Outcome::Won;
}

void measure_campaign(uint32_t seeds) {
  std::vector<Campaign> campaigns(seeds);
  const double wins = sum(for_seeds(
      seeds, [&](uint32_t seed) { return play_campaign(seed, campaigns[seed]) ? 1.0 : 0.0; }));
  Campaign all;
  for (const Campaign& campaign : campaigns) {
    for (const double taken : campaign.level_seconds) all.level_seconds.push_back(taken);
    all.longest_lull = std::max(all.longest_lull, campaign.longest_lull);
    all.longest_finish = std::max(all.longest_finish, campaign.longest_finish);
  }
  print_row("Bricks bot wins the campaign", share(wins, seeds), "95%");
  if (all.level_seconds.empty()) return;
  print_row("Bricks bot's median level", fixed(median(all.level_seconds), 0) + " s", "under 180 s");
  print_row("Bricks bot's longest level", fixed(std::ranges::max(all.level_seconds), 0) + " s");
  print_row("Bricks bot's longest time without a paddle touch or a brick hit",
            fixed(seconds(all.longest_lull), 1) + " s", "under 20 s");
  print_row("Bricks bot's longest time over a level's last four bricks",
            fixed(seconds(all.longest_finish), 0) + " s");
}

void measure_level(uint32_t seeds, int32_t level, std::string_view target) {
  const double wins = sum(for_seeds(seeds, [&](uint32_t seed) {
    Run run = run_with(plan_for("bricks", "campaign", seed, {{"level", level}}), {kPerson});
    while (!run.over() && court_of(run).wall.breakable() > 0 && run.time() < kHour) {
      run.advance_to(run.time() + 100);
    }
    return court_of(run).wall.breakable() == 0 ? 1.0 : 0.0;
  }));
  print_row(concat("Handicapped bricks bot (250 ms, 15% error) clears level ", level),
            share(wins, seeds), target);
}

Run played_out(std::string_view mode, uint32_t seed, BotRole role) {
  Run run = run_with(plan_for("bricks", mode, seed), {role});
  run.advance_to(kHour);
  return run;
}

void measure(uint32_t seeds) {
  measure_campaign(seeds);
  for (const int32_t level : {1, 2, 3}) measure_level(seeds, level, "most");
  for (const int32_t level : {10, 15, 20, 25}) measure_level(seeds, level, "");
  measure_level(seeds, kLastLevel, "few");
  const std::vector<double> reached = for_seeds(
      seeds, [](uint32_t seed) { return court_of(played_out("campaign", seed, kPerson)).level; });
  print_row("Handicapped bricks bot's campaign ends at level (median, highest)",
            concat(fixed(median(reached), 0), ", ", fixed(std::ranges::max(reached), 0)));
  for (const BotRole& role : {BotRole{}, kPerson}) {
    const std::vector<double> lasted = for_seeds(
        seeds, [&](uint32_t seed) { return seconds(played_out("endless", seed, role).time()); });
    print_row(
        concat(role.reaction_ms > 0 ? "Handicapped bricks" : "Bricks", " bot's median endless run"),
        fixed(median(lasted), 0) + " s");
  }
}

const Section kSection("bricks", measure);

}  // namespace
}  // namespace cellcade::bench
