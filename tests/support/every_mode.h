// Every mode of the catalog and of the example games, as a test parameter.
#pragma once

#include "examples/catch/catch.h"
#include "support/support.h"

namespace cellcade {

// GoogleTest finds this by its name.
// NOLINTNEXTLINE(readability-identifier-naming)
inline void PrintTo(const Plan& plan, std::ostream* out) {
  *out << plan.info().id << "_" << plan.mode->id;
}

namespace testing {

inline Catalog catalog_with_examples() {
  static const std::vector<Entry> entries = [] {
    std::vector<Entry> all(catalog().begin(), catalog().end());
    all.push_back(catch_entry());
    return all;
  }();
  return entries;
}

inline std::vector<Plan> every_mode() {
  std::vector<Plan> plans;
  for (const Entry& entry : catalog_with_examples()) {
    for (const Mode& mode : entry.info->modes) plans.push_back(Plan::of(entry, mode, 0));
  }
  return plans;
}

}  // namespace testing
}  // namespace cellcade
