// The fixture of the tests that every mode of every game inherits.
#pragma once

#include "support/every_mode.h"

namespace cellcade::testing {

class Contract : public ::testing::TestWithParam<Plan> {};

constexpr Tick kLength = 35 * kSecond;

// The mode with this seed, and with its options chosen by the seed.
inline Plan varied(Plan plan, uint32_t seed) {
  plan.setup.seed = seed;
  Rng rng(seed, Stream::Seeds);
  for (const Option& option : plan.mode->options) {
    plan.setup.rules[option.rule] = option.value_at(rng.below(option.count()));
  }
  return plan;
}

}  // namespace cellcade::testing
