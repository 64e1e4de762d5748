// A run described in JSON, as the command line and the page's `start` command take it.
#pragma once

#include <optional>
#include <vector>

#include "run/json.h"
#include "run/run.h"

namespace cellcade {

struct Scenario {
  Plan plan;
  std::vector<Input> handling;  // at time 0
  bool own_handling = false;    // it has a `handling` field, even an empty one
  std::vector<Input> inputs;    // in order of time
  std::optional<Tick> until;
};

// `seed` is used when the scenario has none.
Result<Scenario> parse_scenario(Catalog catalog, const Json& json, uint32_t seed);

// Appends the one or two inputs that a control, spelt as in a scenario, stands for.
void read_press(Catalog catalog, const Info& info, const Json& control, const Json& value, Tick at,
                std::vector<Input>& inputs);

// Plays a scenario up to its `until` or, if it has none, to its last input.
Run play(const Scenario& scenario);

}  // namespace cellcade
