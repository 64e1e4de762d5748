#include "app/daily.h"

namespace cellcade {

uint32_t daily_seed(Clock clock) { return static_cast<uint32_t>(clock.date / kDay); }

Plan daily_plan(Catalog catalog, Clock clock) {
  const uint32_t day = daily_seed(clock);
  const Entry& game = catalog[day % catalog.size()];
  std::vector<const Mode*> modes;
  for (const Mode& mode : game.info->modes) {
    if (mode.daily) modes.push_back(&mode);
  }
  if (modes.empty()) modes.push_back(game.info->modes.data());
  return Plan::of(game, *modes[day / catalog.size() % modes.size()], day);
}

int32_t daily_streak(const Records& records, Clock clock) {
  const uint32_t today = daily_seed(clock);
  // A character for each day, counted back from today. No streak is longer than the records.
  std::string played(records.all().size() + 2, '-');
  for (const Record& record : records.all()) {
    if (record.daily && today - record.seed < played.size()) played[today - record.seed] = '+';
  }
  const size_t first = played[0] == '+' ? 0 : 1;
  return static_cast<int32_t>(played.find('-', first) - first);
}

std::optional<int32_t> daily_best(const Records& records, const Plan& plan) {
  const std::string table = table_of(plan);
  std::optional<int32_t> best;
  for (const Record& record : records.all()) {
    if (!record.ranked || record.seed != plan.setup.seed || record.table != table) continue;
    if (beats(*plan.mode, record.result(*plan.mode), best)) best = record.result(*plan.mode);
  }
  return best;
}

}  // namespace cellcade
