#include "run/daily.h"

namespace cellcade {
namespace {

// `offers` adds the plans that a mode has for the day.
template <class Offers>
std::optional<Plan> take_turns(Catalog catalog, uint32_t day, Offers offers) {
  std::vector<std::vector<Plan>> games;
  for (const Entry& game : catalog) {
    std::vector<Plan> plans;
    for (const Mode& mode : game.info->modes) offers(Plan::of(game, mode, day), plans);
    if (!plans.empty()) games.push_back(std::move(plans));
  }
  if (games.empty()) return std::nullopt;
  const std::vector<Plan>& plans = games[day % games.size()];
  return plans[day / games.size() % plans.size()];
}

}  // namespace

std::optional<Plan> daily_plan(Catalog catalog, uint32_t day) {
  if (day < kFirstTwistDay) return plain_daily_plan(catalog, day);
  return take_turns(catalog, day, [day](const Plan& plain, std::vector<Plan>& plans) {
    for (const Twist& twist : plain.mode->twists) {
      if (twist.since <= day) plans.push_back(plain.with(twist));
    }
  });
}

std::optional<Plan> plain_daily_plan(Catalog catalog, uint32_t day) {
  return take_turns(catalog, day, [](const Plan& plain, std::vector<Plan>& plans) {
    if (plain.mode->plain_daily) plans.push_back(plain);
  });
}

}  // namespace cellcade
