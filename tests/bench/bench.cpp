// cellcade-bench [--seeds N] [SECTION...]: prints the performance table as Markdown.
#include "bench.h"

#include <algorithm>
#include <atomic>
#include <iomanip>
#include <iostream>
#include <map>
#include <numeric>
#include <sstream>
#include <thread>

#include "games/catalog.h"
#include "run/lookup.h"

namespace cellcade::bench {
namespace {

std::map<std::string_view, void (*)(uint32_t)>& sections() {
  static std::map<std::string_view, void (*)(uint32_t)> all;
  return all;
}

}  // namespace

Section::Section(const char* name, void (*measure)(uint32_t)) noexcept {
  sections()[name] = measure;
}

Plan plan_for(std::string_view game, std::string_view mode, uint32_t seed, Options options) {
  const Entry& entry = **find_game(catalog(), game);
  Plan plan = Plan::of(entry, **find_mode(*entry.info, mode), seed);
  for (const auto& [id, value] : options) {
    plan.setup.rules[plan.mode->options[find_id(plan.mode->options, id)].rule] = value;
  }
  return plan;
}

Run run_with(const Plan& plan, std::initializer_list<BotRole> roles) {
  Run run(plan);
  for (BotRole role : roles) {
    role.seed = plan.setup.seed;
    run.seat_bot(role);
  }
  return run;
}

std::vector<double> for_seeds(uint32_t seeds, const std::function<double(uint32_t)>& play) {
  std::vector<double> results(seeds);
  std::atomic<uint32_t> next = 0;
  std::vector<std::thread> workers(std::max(1U, std::thread::hardware_concurrency()));
  for (std::thread& worker : workers) {
    worker = std::thread([&] {
      for (uint32_t seed = next++; seed < seeds; seed = next++) results[seed] = play(seed);
    });
  }
  for (std::thread& worker : workers) worker.join();
  return results;
}

double sum(const std::vector<double>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0);
}

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

double wins_against_weaker(std::string_view game, std::string_view mode, int32_t strength,
                           uint32_t seeds, const std::function<void(Plan&)>& vary) {
  return sum(for_seeds(seeds, [&](uint32_t seed) {
    Plan plan = plan_for(game, mode, seed);
    if (vary) vary(plan);
    const auto seat = static_cast<uint8_t>(seed % 2);
    Run run = run_with(plan, {{seat, strength}, {static_cast<uint8_t>(1 - seat), strength - 1}});
    run.advance_to(kHour);
    return run.world().outcome() == (seat == 0 ? Outcome::Won : Outcome::Lost) ? 1.0 : 0.0;
  }));
}

void print_row(std::string_view measure, std::string_view value, std::string_view target) {
  std::cout << "| " << measure << " | " << value << " | " << target << " |\n" << std::flush;
}

std::string share(double count, uint32_t of) {
  return concat(static_cast<int64_t>(count), " of ", of);
}

std::string fixed(double value, int32_t decimals) {
  return (std::ostringstream() << std::fixed << std::setprecision(decimals) << value).str();
}

}  // namespace cellcade::bench

int main(int argc, char** argv) {
  using namespace cellcade::bench;
  std::vector<std::string_view> wanted(argv + 1, argv + argc);
  int64_t seeds = 100;
  if (!wanted.empty() && wanted[0] == "--seeds") {
    seeds = wanted.size() > 1 ? cellcade::parse_integer(wanted[1]).value_or(0) : 0;
    if (seeds < 1 || seeds > 100000) {
      std::cerr << "--seeds: must be a whole number from 1 to 100000\n";
      return 2;
    }
    wanted.erase(wanted.begin(), wanted.begin() + 2);
  }
  const bool all = wanted.empty();
  std::string names;
  for (const auto& [name, measure] : sections()) {
    if (all) wanted.push_back(name);
    names += cellcade::concat(" ", name);
  }
  for (const std::string_view name : wanted) {
    if (sections().contains(name)) continue;
    std::cerr << name << ": is not a section; they are" << names << "\n";
    return 2;
  }
  print_row("Measure", "Value", "Target");
  print_row("---", "---", "---");
  for (const std::string_view name : wanted) sections()[name](static_cast<uint32_t>(seeds));
}
