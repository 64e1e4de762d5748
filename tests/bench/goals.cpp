// How the bots that stand in for people do against the medals and the stars. Each row gives the
// newcomer, the regular, the skilled player and the expert, in that order.
#include "../support/stand_ins.h"
#include "bench.h"
#include "games/catalog.h"
#include "run/table.h"

namespace cellcade::bench {
namespace {

using testing::Skill;

constexpr std::array kSkills = {testing::kNewcomer, testing::kRegular, testing::kSkilled,
                                testing::kExpert};

Plan on_seed(Plan plan, uint32_t seed) {
  plan.setup.seed = seed;
  return plan;
}

// `measure` gives one figure for each skill.
std::string for_skills(const std::function<double(Skill)>& measure) {
  std::string figures;
  for (const Skill skill : kSkills) {
    figures += concat(figures.empty() ? "" : " / ", fixed(measure(skill), 0));
  }
  return figures;
}

// The score, or the seconds of a win. A loss against the clock counts as an hour.
double result_of(const Plan& plan, Skill skill) {
  Run run = testing::run_by(plan, skill);
  testing::play_until(run, [] { return false; });
  if (plan.mode->measure == Measure::HighestScore) return run.world().status().score;
  return (run.world().outcome() == Outcome::Won ? run.time() : kHour) / 1000.0;
}

double median_result(const Plan& plan, Skill skill, uint32_t seeds) {
  return median(
      for_seeds(seeds, [&](uint32_t seed) { return result_of(on_seed(plan, seed), skill); }));
}

double percent_earning(const Plan& plan, Medal medal, Skill skill, uint32_t seeds) {
  const auto earned = [&](uint32_t seed) {
    return testing::earns(on_seed(plan, seed), medal, skill) ? 100.0 : 0.0;
  };
  return sum(for_seeds(seeds, earned)) / seeds;
}

void measure_medals(uint32_t seeds) {
  for (const Entry& game : catalog()) {
    for (const Plan& plan : testing::plans_with_medals(game)) {
      print_row(concat(table_of(plan), ": median result"),
                for_skills([&](Skill skill) { return median_result(plan, skill, seeds); }));
      print_row(concat(table_of(plan), ": % of runs with each one's own medal"),
                for_skills([&](Skill skill) {
                  return percent_earning(plan, static_cast<Medal>(skill + 1), skill, seeds);
                }));
      print_row(concat(table_of(plan), ": % of runs with platinum"), for_skills([&](Skill skill) {
                  return percent_earning(plan, Medal::Platinum, skill, seeds);
                }));
    }
  }
}

// The seconds that the plan's first level takes, or an hour if it is not finished.
double level_seconds(const Plan& plan, Skill skill) {
  const int32_t level = plan.option(OptionRole::Level);
  Run run = testing::run_by(plan, skill);
  const auto finished = [&] { return run.world().feats().stars[level] != 0; };
  return (testing::play_until(run, finished) ? run.time() : kHour) / 1000.0;
}

void print_level(const Plan& plan, bool finishes, uint32_t seeds) {
  print_row(concat(table_of(plan), finishes ? ": median seconds" : ": median result"),
            for_skills([&](Skill skill) {
              if (!finishes) return median_result(plan, skill, seeds);
              return median(for_seeds(
                  seeds, [&](uint32_t seed) { return level_seconds(on_seed(plan, seed), skill); }));
            }));
}

void measure_stars(uint32_t seeds) {
  for (const Entry& game : catalog()) {
    for (Plan plan : testing::plans_with_medals(game)) {
      if (!has_stars(plan)) continue;
      const Option& levels = *plan.mode->option(OptionRole::Level);
      for (int32_t level = levels.min; level <= levels.max; ++level) {
        plan.setup.rules[levels.rule] = level;
        print_level(plan, levels.earned, seeds);
        for (const Option& option : plan.mode->options) {
          Plan tall = plan;
          tall.setup.rules[option.rule] = option.tall;
          if (option.tall != 0) print_level(tall, levels.earned, seeds);
        }
      }
    }
  }
}

const Section kMedals("medals", measure_medals);
const Section kStars("stars", measure_stars);

}  // namespace
}  // namespace cellcade::bench
