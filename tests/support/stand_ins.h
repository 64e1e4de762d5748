// Runs by the bots that stand in for people, for the tests and for the benchmark.
#pragma once

#include "run/medals.h"
#include "run/run.h"

namespace cellcade::testing {

// In the order of Info::stand_ins.
enum Skill : uint8_t { kNewcomer, kRegular, kSkilled, kExpert };

// A run that the stand-in is about to play. `attempt` varies its mistakes on one and the same seed.
inline Run run_by(const Plan& plan, Skill skill, uint32_t attempt = 0) {
  Run run(plan);
  BotRole role = plan.info().stand_ins[skill];
  role.seed = plan.setup.seed + 1000 * attempt;
  run.seat_bot(role);
  run.seat_opponent();
  return run;
}

// Plays on until `done` holds, the run is over, or half an hour has passed. Returns whether it
// held.
template <class Done>
bool play_until(Run& run, Done done) {
  while (!done() && !run.over() && run.time() < 30 * kMinute) run.advance_to(run.time() + 250);
  return done();
}

// Whether the stand-in's run earns this medal or a better one, against the computer and on the
// level that the medal asks for.
inline bool earns(Plan plan, Medal medal, Skill skill, uint32_t attempt = 0) {
  const Goal& goal = goal_of(*medals_of(plan), medal);
  if (goal.strength > 0)
    plan.setup.rules[plan.mode->option(OptionRole::Strength)->rule] = goal.strength;
  if (goal.figure == "Level")
    plan.setup.rules[plan.mode->option(OptionRole::Level)->rule] = goal.at_least;
  Run run = run_by(plan, skill, attempt);
  return play_until(run, [&] { return medal_for(plan, Performance::of(run.world())) >= medal; });
}

// Every mode of the game as it is shipped, each followed by any options that have medals of their
// own, and by its twists.
inline std::vector<Plan> plans_with_medals(const Entry& game) {
  std::vector<Plan> plans;
  for (const Mode& mode : game.info->modes) {
    const Plan plain = Plan::of(game, mode, 0);
    if (mode.medals != nullptr) plans.push_back(plain);
    for (const Option& option : mode.options) {
      for (int32_t place = 0; place < size_of(option.medals); ++place) {
        Plan chosen = plain;
        chosen.setup.rules[option.rule] = option.value_at(place);
        if (chosen != plain) plans.push_back(chosen);
      }
    }
    for (const Twist& twist : mode.twists) plans.push_back(plain.with(twist));
  }
  return plans;
}

}  // namespace cellcade::testing
