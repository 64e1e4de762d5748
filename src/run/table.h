// The names of records tables. Runs are compared only within one table: a mode with its options.
#pragma once

#include <optional>
#include <string>

#include "run/plan.h"

namespace cellcade {

// "game/mode", then "/option=value" for each option that is not at its default. Leaving defaults
// out lets a mode gain an option and keep its records. A twist's table is "game/mode/daily=id".
std::string table_of(const Plan& plan);
// The plan, with seed 0, that a table's name stands for. A newer release's table may have none.
std::optional<Plan> plan_of_table(Catalog catalog, std::string_view table);

}  // namespace cellcade
