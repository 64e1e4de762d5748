// A game of Blocks for tests that look inside its state.
#pragma once

#include "games/blocks/blocks.h"
#include "support/support.h"

namespace cellcade::testing {

inline Run blocks_run(std::string_view mode, std::string_view rest = "'seed':0") {
  const Result<Scenario> scenario =
      scenario_from(concat("{'game':'blocks','mode':'", mode, "',", rest, "}"));
  EXPECT_EQ(scenario.error().message(), "");
  return play(*scenario);
}

inline const blocks::State& state_in(const Run& run) {
  return state_of<blocks::Blocks>(run.world().machine());
}

inline const blocks::Player& player_in(const Run& run, int32_t seat = 0) {
  return state_in(run).players[seat];
}

inline Cell corner_in(const Run& run) {
  return blocks::bounds_of(player_in(run).piece.cells()).corner;
}

inline void tap(Run& run, uint8_t control, uint8_t seat = 0) {
  run.submit({0, seat, control, 1});
  run.submit({0, seat, control, 0});
}

}  // namespace cellcade::testing
