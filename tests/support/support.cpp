#include "support/support.h"

#include <cJSON.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <memory>
#include <sstream>
#include <stdexcept>

#include "core/rng.h"
#include "run/report.h"
#include "run/table.h"

namespace cellcade::testing {
namespace {

using Tree = std::unique_ptr<cJSON, decltype(&cJSON_Delete)>;

std::string requoted(std::string_view json) {
  std::string text(json);
  std::ranges::replace(text, '\'', '"');
  return text;
}

Tree parse(std::string_view json) { return {cJSON_Parse(requoted(json).c_str()), cJSON_Delete}; }

std::string print(const cJSON* value) {
  if (value == nullptr) return "nothing";
  const std::unique_ptr<char, decltype(&cJSON_free)> text(cJSON_PrintUnformatted(value),
                                                          cJSON_free);
  return text.get();
}

std::string comparable(const cJSON* value) {
  std::string text = print(value);
  if (value != nullptr && std::string_view(value->string) == "board") {
    std::ranges::replace_if(text, [](char c) { return c >= 'A' && c <= 'Z'; }, '#');
  }
  return text;
}

}  // namespace

uint32_t seed_count(uint32_t few, uint32_t many) {
  const char* full = std::getenv("CELLCADE_FULL");
  return full != nullptr && *full != 0 ? many : few;
}

Plan plan_at(std::string_view table, uint32_t seed) {
  std::optional<Plan> plan = plan_of_table(catalog(), table);
  if (!plan) throw std::invalid_argument(concat("there is no table ", table));
  plan->setup.seed = seed;
  return *plan;
}

std::string read_test_file(std::string_view path) {
  const std::ifstream file(concat(TESTS_FOLDER "/", path), std::ios::binary);
  EXPECT_TRUE(file) << "tests/" << path << " is missing";
  return (std::ostringstream() << file.rdbuf()).str();
}

Result<Scenario> scenario_from(std::string_view json, Catalog games) {
  const std::string text = requoted(json);
  std::string_view rest = text;
  JsonDocument document(rest);
  return parse_scenario(games, document.root(), 0);
}

std::string refusal(std::string_view json) {
  const Result<Scenario> scenario = scenario_from(json);
  return scenario ? "accepted" : scenario.error().message();
}

::testing::AssertionResult state_has(std::string_view state, std::string_view expect) {
  const Tree actual = parse(state);
  const Tree wanted = parse(expect);
  if (!wanted || wanted->child == nullptr)
    return ::testing::AssertionFailure() << "nothing to expect in " << expect;
  for (const cJSON* field = wanted->child; field != nullptr; field = field->next) {
    const cJSON* found = cJSON_GetObjectItemCaseSensitive(actual.get(), field->string);
    if (comparable(found) == comparable(field)) continue;
    return ::testing::AssertionFailure()
           << field->string << " is " << print(found) << ", not " << print(field);
  }
  return ::testing::AssertionSuccess();
}

::testing::AssertionResult plays_to(std::string_view scenario, std::string_view expect) {
  const Result<Scenario> parsed = scenario_from(scenario);
  if (!parsed) return ::testing::AssertionFailure() << parsed.error().message();
  const Run run = play(*parsed);
  return state_has(state_json(run.log(), run.world()), expect);
}

int32_t run_cases(std::string_view file, std::string_view prefix) {
  const std::string text = read_test_file(concat("cases/", file));
  int32_t count = 0;
  for (std::string_view rest = trim(text); !rest.empty();) {
    const Tree line = parse(take_until(rest, '\n'));
    const auto part = [&](const char* key) { return cJSON_GetObjectItem(line.get(), key); };
    const std::string_view name = part("name")->valuestring;
    if (!name.starts_with(prefix)) continue;
    EXPECT_TRUE(plays_to(print(part("scenario")), print(part("expect")))) << name;
    ++count;
  }
  return count;
}

std::vector<Input> random_inputs(const Plan& plan, uint32_t seed, Tick until) {
  Rng rng(seed, Stream::Bots);
  const Info& info = plan.info();
  const Cell grid = World(plan).status().grid;
  const int32_t longest_gap = 20 << rng.below(5);
  std::vector<Input> inputs;
  for (Tick at = rng.below(3); at <= until; at += rng.below(4) == 0 ? 0 : rng.below(longest_gap)) {
    const auto seat = static_cast<uint8_t>(rng.below(kMaxSeats));
    auto control = static_cast<uint8_t>(rng.below(size_of(info.controls)));
    const ControlKind kind = info.controls[control].kind;
    // A few of the cells are off the grid.
    int32_t value =
        rng.below(kind == ControlKind::Cell ? grid.x * grid.y + 3 : highest_value(kind) + 1);
    // A control that ends the game would otherwise end every run in its first second.
    if (info.controls[control].id == "end" && rng.below(100) != 0) continue;
    if (!info.handling.empty() && rng.below(50) == 0) {
      const int32_t index = rng.below(size_of(info.handling));
      const Range& range = info.handling[index];
      control = static_cast<uint8_t>(kFirstHandling + index);
      value = range.min + rng.below(range.max - range.min + 1);
    }
    inputs.push_back({at, seat, control, static_cast<int16_t>(value)});
  }
  return inputs;
}

}  // namespace cellcade::testing
