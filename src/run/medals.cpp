#include "run/medals.h"

namespace cellcade {

Performance Performance::of(const World& world) {
  const Status status = world.status();
  return {status.score, world.time(), world.outcome(), status.figures};
}

int32_t Performance::figure(std::string_view label) const {
  for (const Figure& candidate : figures) {
    if (candidate.label.english == label) return candidate.value;
  }
  return 0;
}

const Medals* medals_of(const Plan& plan) {
  if (plan.two_players() || !plan.standard()) return nullptr;
  if (const Twist* twist = plan.twist()) return &twist->medals;
  for (const Option& option : plan.mode->options) {
    if (option.medals.empty()) continue;
    return &option.medals[option.place_of(plan.setup.rules[option.rule])];
  }
  return plan.mode->medals;
}

const Goal& goal_of(const Medals& medals, Medal medal) {
  return medals[static_cast<size_t>(medal) - 1];
}

Medal next_medal(Medal medal) {
  return medal == Medal::Platinum ? Medal::None
                                  : static_cast<Medal>(static_cast<int32_t>(medal) + 1);
}

bool meets(const Plan& plan, const Performance& performance, const Goal& goal) {
  const int32_t figure = performance.figure(goal.figure);
  return !goal.empty() && performance.score >= goal.score &&
         (!goal.win || performance.outcome == Outcome::Won) &&
         (goal.within == 0 || performance.time <= goal.within) &&
         plan.option(OptionRole::Strength) >= goal.strength && figure >= goal.at_least &&
         figure <= goal.at_most;
}

Medal medal_for(const Plan& plan, const Performance& performance) {
  const Medals* medals = medals_of(plan);
  if (medals == nullptr) return Medal::None;
  for (const Medal medal : {Medal::Platinum, Medal::Gold, Medal::Silver, Medal::Bronze}) {
    if (meets(plan, performance, goal_of(*medals, medal))) return medal;
  }
  return Medal::None;
}

Medal medal_for_result(const Plan& plan, int32_t result) {
  const bool timed = plan.mode->measure == Measure::FastestWin;
  return medal_for(plan, timed ? Performance{0, result, Outcome::Won} : Performance{result});
}

bool has_stars(const Plan& plan) {
  return plan.mode->stars != nullptr && !plan.two_players() && plan.standard() &&
         plan.twist() == nullptr;
}

StarSet stars_for(const Plan& plan, const Performance& performance) {
  if (!has_stars(plan)) return 0;
  const StarGoals stars = plan.mode->stars(plan.setup.rules, plan.option(OptionRole::Level));
  StarSet met = 0;
  for (int32_t star = 0; star < kStarsPerLevel; ++star) {
    if (meets(plan, performance, stars[star].goal)) met |= 1U << star;
  }
  return met;
}

}  // namespace cellcade
