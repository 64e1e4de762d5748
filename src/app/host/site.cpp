#include "app/host/site.h"

#include "run/daily.h"
#include "run/lookup.h"

namespace cellcade {
namespace {

const Entry* address_of(const Entry& game) { return &game; }

}  // namespace

Site::Site(Catalog catalog) : catalog_(catalog), games_(catalog.begin(), catalog.end()) {}

std::vector<Error> Site::offer(std::span<const std::string> ids) {
  std::vector<Error> errors;
  std::vector<GameRef> chosen;
  for (const std::string& id : ids) {
    const Result<const Entry*> game = find_game(catalog_, id);
    if (!game) {
      errors.push_back(game.error());
    } else if (std::ranges::count(chosen, *game, address_of) == 0) {
      chosen.emplace_back(**game);
    }
  }
  if (!chosen.empty()) games_ = std::move(chosen);
  return errors;
}

bool Site::offers(const Entry* game) const {
  return std::ranges::count(games_, game, address_of) > 0;
}

int32_t Site::place_of(const Entry* game) const {
  return offers(game)
             ? static_cast<int32_t>(std::ranges::find(games_, game, address_of) - games_.begin())
             : 0;
}

MaybeError Site::check(const Entry* game) const {
  if (offers(game)) return std::nullopt;
  return fail(tr("this site does not offer %1", game->info->title));
}

std::optional<Plan> Site::daily(uint32_t day) const {
  const std::optional<Plan> plan = daily_plan(catalog_, day);
  return plan && offers(plan->game) ? plan : std::nullopt;
}

bool Site::skips(uint32_t day) const {
  if (games_.size() == catalog_.size()) return false;
  const std::optional<Plan> plan = daily_plan(catalog_, day);
  return plan && !offers(plan->game);
}

}  // namespace cellcade
