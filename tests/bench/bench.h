// The benchmark's frame: each file registers a section, which plays runs and prints table rows.
#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "run/run.h"

namespace cellcade::bench {

// Made once for each section, at namespace scope. `seeds` is how many to play: 100 unless the
// command line says otherwise.
struct Section {
  Section(const char* name, void (*measure)(uint32_t seeds)) noexcept;
};

using Options = std::initializer_list<std::pair<std::string_view, int32_t>>;
Plan plan_for(std::string_view game, std::string_view mode, uint32_t seed, Options options = {});

// A run with a bot in each given seat; the roles get the plan's seed.
Run run_with(const Plan& plan, std::initializer_list<BotRole> roles);

// Calls `play` for seeds 0 to seeds - 1, on every core, and returns what it returned.
std::vector<double> for_seeds(uint32_t seeds, const std::function<double(uint32_t)>& play);
double sum(const std::vector<double>& values);
double median(std::vector<double> values);

// How many of the games `strength` wins against the one below it, swapping seats every game.
double wins_against_weaker(std::string_view game, std::string_view mode, int32_t strength,
                           uint32_t seeds, const std::function<void(Plan&)>& vary = {});

void print_row(std::string_view measure, std::string_view value, std::string_view target = "");
// "97 of 100"
std::string share(double count, uint32_t of);
std::string fixed(double value, int32_t decimals);

}  // namespace cellcade::bench
