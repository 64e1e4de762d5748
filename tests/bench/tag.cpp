// How the strengths of Tag's computer compare, with each other and with a stand-in for a person.
#include "bench.h"

namespace cellcade::bench {
namespace {

constexpr BotRole kPerson{.reaction_ms = 250, .error_percent = 15};

// Two seeds in a row share an arena, so that each is played from both seats.
void vary_arena(Plan& plan) {
  const Option& arena = plan.mode->options[find_id(plan.mode->options, "arena")];
  plan.setup.rules[arena.rule] = 1 + static_cast<int32_t>(plan.setup.seed / 2) % arena.max;
}

double person_wins(int32_t strength, uint32_t seeds) {
  return sum(for_seeds(seeds, [strength](uint32_t seed) {
    Plan plan = plan_for("tag", "match", seed, {{"strength", strength}});
    vary_arena(plan);
    Run run = run_with(plan, {kPerson});
    run.seat_opponent();
    run.advance_to(kHour);
    return run.world().outcome() == Outcome::Won ? 1.0 : 0.0;
  }));
}

void print_survival(std::string_view who, BotRole role, uint32_t seeds) {
  std::vector<double> scores(seeds);
  const std::vector<double> times = for_seeds(seeds, [&](uint32_t seed) {
    Plan plan = plan_for("tag", "survival", seed);
    vary_arena(plan);
    Run run = run_with(plan, {role});
    run.advance_to(kHour);
    scores[seed] = run.world().status().score;
    return run.time() / 1000.0;
  });
  print_row(concat("Tag survival, ", who, ": median run"),
            concat(fixed(median(times), 0), " s, ", fixed(median(scores), 0), " points"));
}

void measure(uint32_t seeds) {
  for (const int32_t strength : {2, 3}) {
    print_row(concat("Tag match: strength ", strength, " beats ", strength - 1),
              share(wins_against_weaker("tag", "match", strength, seeds, vary_arena), seeds),
              "at least 70%");
  }
  constexpr std::array kTargets = {"most", "", "few"};
  for (const int32_t strength : {1, 2, 3}) {
    print_row(concat("Tag match: the handicapped bot beats strength ", strength),
              share(person_wins(strength, seeds), seeds), kTargets[strength - 1]);
  }
  print_survival("the bot", {}, seeds);
  print_survival("the handicapped bot", kPerson, seeds);
}

const Section kSection("tag", measure);

}  // namespace
}  // namespace cellcade::bench
