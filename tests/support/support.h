// What the native tests share: playing scenarios, rule cases and random input.
#pragma once

#include <gtest/gtest.h>

#include <string>
#include <string_view>
#include <vector>

#include "games/catalog.h"
#include "run/scenario.h"

namespace cellcade::testing {

// How many seeds a property test takes: `few`, or `many` under scripts/test --full.
uint32_t seed_count(uint32_t few, uint32_t many = 100);

// The plan of a records table, such as "snake/garden/size=1", on this seed.
Plan plan_at(std::string_view table, uint32_t seed = 0);

std::string read_test_file(std::string_view path);

// These take JSON with ' for ", which reads better inside C++.
Result<Scenario> scenario_from(std::string_view json, Catalog games = catalog());
// The message that refuses the scenario, or "accepted".
std::string refusal(std::string_view json);
// Every field of `expect` equals that field of the state. Boards compare as filled or empty.
::testing::AssertionResult state_has(std::string_view state, std::string_view expect);
::testing::AssertionResult plays_to(std::string_view scenario, std::string_view expect);

// Plays the cases of tests/cases/FILE whose names start with `prefix`. Returns how many there were.
int32_t run_cases(std::string_view file, std::string_view prefix = "");

// Presses, releases, axis moves and chosen cells for every seat, some in the same millisecond.
std::vector<Input> random_inputs(const Plan& plan, uint32_t seed, Tick until);

}  // namespace cellcade::testing
