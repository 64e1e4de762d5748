#include "app/data/day_results.h"

#include "app/data/record.h"
#include "run/daily.h"

namespace cellcade {

std::optional<int32_t> DayResults::best(uint32_t day) const {
  const auto found = stretches_.find(day - day % kDaysInRow);
  const int32_t result = found != stretches_.end() ? found->second.results[day % kDaysInRow] : 0;
  return result > 0 ? std::optional(result) : std::nullopt;
}

bool DayResults::add(const Plan& plan, std::optional<int32_t> result) {
  const uint32_t day = plan.setup.seed;
  // The first release may have dealt another challenge that day, whose results do not compare.
  if (!result || !beats(*plan.mode, result, best(day)) || plan != daily_plan(catalog_, day)) {
    return false;
  }
  stretches_[day - day % kDaysInRow].results[day % kDaysInRow] = *result;
  changed_.insert(day - day % kDaysInRow);
  return true;
}

void DayResults::load(std::string_view id) {
  std::string_view rest = id.substr(kDaysPrefix.size());
  const int64_t first = parse_integer(take_until(rest, '.')).value_or(-1);
  if (first < 0 || first > UINT32_MAX || first % kDaysInRow != 0) return;
  std::vector<std::pair<Plan, int32_t>> results;
  for (int64_t day = first; !rest.empty(); ++day) {
    const int64_t result = parse_integer(take_until(rest, ',')).value_or(-1);
    if (result < 0 || result > INT32_MAX || day == first + kDaysInRow) return;
    if (result == 0) continue;
    const std::optional<Plan> plan = daily_plan(catalog_, static_cast<uint32_t>(day));
    if (!plan) return;
    results.emplace_back(*plan, static_cast<int32_t>(result));
  }
  if (results.empty()) return;
  for (const auto& [plan, result] : results) add(plan, result);
  stretches_[static_cast<uint32_t>(first)].rows.emplace(id);
  changed_.insert(static_cast<uint32_t>(first));
}

void DayResults::save() {
  for (const uint32_t first : std::exchange(changed_, {})) {
    Stretch& stretch = stretches_[first];
    std::string id = concat(kDaysPrefix, first, ".");
    for (const int32_t result : stretch.results) id += concat(result, ",");
    id.pop_back();
    while (id.ends_with(",0")) id.resize(id.size() - 2);
    if (stretch.rows.erase(id) == 0) put_fact(outbox_, id);
    for (const std::string& covered : stretch.rows) remove_row(outbox_, Store::Settings, covered);
    stretch.rows = {id};
  }
}

}  // namespace cellcade
