#include "net/choice.h"

#include "run/run.h"

namespace cellcade::net {
namespace {

int32_t seats_for(const Plan& plan) { return is_match(plan) ? kMatchSeats : kRaceSeats; }

}  // namespace

Choice choice_of(const Plan& plan, int32_t speed) {
  Plan online = plan.for_online();
  online.setup.seed = 0;
  return {encode_replay(Run(online).replay()), seats_for(plan), speed};
}

std::optional<Plan> plan_of(Catalog catalog, const Choice& choice) {
  const Result<Replay> replay = decode_replay(catalog, choice.plan);
  if (!replay) return std::nullopt;
  const Plan& plan = replay->plan;
  const bool fits = choice.seats == seats_for(plan) && plan.two_players() == is_match(plan) &&
                    choice.speed >= kSlowest && choice.speed <= kFastest;
  if (!fits || !plan.standard() || World(plan).checksum() != replay->final_checksum) {
    return std::nullopt;
  }
  return plan;
}

}  // namespace cellcade::net
