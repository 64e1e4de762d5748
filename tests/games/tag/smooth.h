// What the tests of the smooth modes share.
#pragma once

#include "games/tag/tag.h"
#include "support/support.h"

namespace cellcade::testing {

constexpr int32_t kArenas = 8;

inline std::string tag_scenario(std::string_view mode, std::string_view rest) {
  return concat("{'game':'tag','mode':'", mode, "',", rest, "}");
}

inline Plan tag_plan(std::string_view mode, uint32_t seed, int32_t arena = 1) {
  Plan plan = play(*scenario_from(tag_scenario(mode, concat("'seed':", seed)))).plan();
  plan.setup.rules[tag::kArena] = arena;
  return plan;
}

inline Plan with_board(Plan plan, std::initializer_list<std::string_view> rows) {
  plan.setup.board = *Picture::from_rows(rows);
  return plan;
}

inline const tag::State& tag_state(const cellcade::Run& run) {
  return state_of<tag::Tag>(run.world().machine());
}

}  // namespace cellcade::testing
