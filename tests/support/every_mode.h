// Every mode of the catalog and of the test game, as a test parameter.
#pragma once

#include "support/catch_game.h"
#include "support/support.h"

namespace cellcade {

// GoogleTest finds this by its name.
// NOLINTNEXTLINE(readability-identifier-naming)
inline void PrintTo(const Plan& plan, std::ostream* out) {
  *out << plan.info().id << "_" << plan.mode->id;
}

namespace testing {

inline Catalog catalog_with_catch() {
  static const std::vector<Entry> entries = [] {
    std::vector<Entry> all(catalog().begin(), catalog().end());
    all.push_back(entry_for<Catch>());
    return all;
  }();
  return entries;
}

inline std::vector<Plan> every_mode() {
  std::vector<Plan> plans;
  for (const Entry& entry : catalog_with_catch()) {
    for (const Mode& mode : entry.info->modes) plans.push_back(Plan::of(entry, mode, 0));
  }
  return plans;
}

}  // namespace testing
}  // namespace cellcade
