// What a site owner has chosen on the Embed screen, and the markup for it.
#pragma once

#include <string>

#include "run/plan.h"

namespace cellcade {

struct Embedding {
  enum Switch : uint8_t { kMenu, kDemo, kElement, kSwitches };

  Plan plan;
  std::array<bool, kSwitches> on{};

  // `address` is the page's own, without a query.
  std::string snippet(std::string_view address) const;
};

// "game=snake&mode=garden&size=2": the URL parameters that open the plan.
std::string query_of(const Plan& plan);

}  // namespace cellcade
