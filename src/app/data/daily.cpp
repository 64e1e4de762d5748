#include "app/data/daily.h"

namespace cellcade {

Plan daily_plan(Catalog catalog, uint32_t day) {
  const Entry& game = catalog[day % catalog.size()];
  std::vector<const Mode*> modes;
  for (const Mode& mode : game.info->modes) {
    if (mode.daily) modes.push_back(&mode);
  }
  if (modes.empty()) modes.push_back(game.info->modes.data());
  return Plan::of(game, *modes[day / catalog.size() % modes.size()], day);
}

}  // namespace cellcade
