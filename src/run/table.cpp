#include "run/table.h"

#include "run/lookup.h"

namespace cellcade {

std::string table_of(const Plan& plan) {
  std::string table = concat(plan.info().id, "/", plan.mode->id);
  if (const Twist* twist = plan.twist()) return concat(table, "/daily=", twist->id);
  for (const Option* option : plan.changed_options()) {
    table += concat("/", option->id, "=", plan.setup.rules[option->rule]);
  }
  return table;
}

std::optional<Plan> plan_of_table(Catalog catalog, std::string_view table) {
  const Result<const Entry*> game = find_game(catalog, take_until(table, '/'));
  if (!game) return std::nullopt;
  const Result<const Mode*> mode = find_mode(*(*game)->info, take_until(table, '/'));
  if (!mode) return std::nullopt;
  Plan plan = Plan::of(**game, **mode, 0);
  for (const Twist& twist : plan.mode->twists) {
    if (table == concat("daily=", twist.id)) return plan.with(twist);
  }
  while (!table.empty()) {
    std::string_view value = take_until(table, '/');
    const int32_t index = find_id(plan.mode->options, take_until(value, '='));
    if (index < 0 || plan.choose(plan.mode->options[index], value)) return std::nullopt;
  }
  return plan;
}

}  // namespace cellcade
