// Every mode of the catalog and of the example games, as a test parameter.
#pragma once

#include "examples/catch/catch.h"
#include "examples/lights/lights.h"
#include "support/support.h"

namespace cellcade {

// GoogleTest finds this by its name.
// NOLINTNEXTLINE(readability-identifier-naming)
inline void PrintTo(const Plan& plan, std::ostream* out) {
  *out << plan.info().id << "_" << plan.mode->id;
}

namespace testing {

// The games of the build, then Catch and Lights unless they are among them already.
inline Catalog catalog_with_examples() {
  static const std::vector<Entry> entries = [] {
    std::vector<Entry> all(catalog().begin(), catalog().end());
    for (const Entry& example : {catch_entry(), lights_entry()}) {
      if (std::ranges::count(all, example.info, &Entry::info) == 0) all.push_back(example);
    }
    return all;
  }();
  return entries;
}

inline bool is_example(const Plan& plan) {
  return &plan.info() == &Catch::info || &plan.info() == &Lights::info;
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
