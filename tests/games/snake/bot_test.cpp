#include "games/snake/circuit.h"
#include "table.h"

namespace cellcade::testing {
namespace {

using namespace snake;

Setup seeded(std::string_view mode, uint32_t seed) {
  return setup_of(mode, concat("'seed':", seed));
}

int32_t plain_cycle_steps(const Setup& setup) {
  Table table(setup);
  int32_t steps = 0;
  for (; table.playing(); ++steps) {
    table.press(control_of(follow_circuit(table.state, false).value_or(kDirections[kUp])));
    table.step();
  }
  EXPECT_EQ(table.state.outcome, Outcome::Won);
  return steps;
}

TEST(SnakeBot, FillsTheGardenInSevenTenthsOfAPlainCyclesSteps) {
  for (uint32_t seed = 0; seed < seed_count(2); ++seed) {
    Table table(seeded("garden", seed), {{}});
    EXPECT_LE(table.finish() * 10, plain_cycle_steps(seeded("garden", seed)) * 7) << seed;
    EXPECT_EQ(table.body().length(), 16 * 14) << seed;
  }
}

TEST(SnakeBot, FillsAFieldOfOddWidthAndFromABodyThatItDidNotLay) {
  for (const char* setup :
       {"{'board':['.......','.','.','.']}", "{'board':['......','.','.','.','.']}",
        "{'board':['......','.','.','.'],'body':[[3,2]]}",
        "{'board':['........','.','.','.','.','.'],'body':[[5,2],[4,2],[3,2],[3,3],[4,3],[5,3],[6,"
        "3]]}"}) {
    for (uint32_t seed = 0; seed < seed_count(4); ++seed) {
      Table table(setup_of("garden", concat("'seed':", seed, ",'setup':", setup)), {{}});
      table.finish();
      EXPECT_EQ(table.state.outcome, Outcome::Won) << setup << seed;
    }
  }
}

TEST(SnakeBot, WinsTheConsoleAndTheWholeMaze) {
  const uint32_t seeds = seed_count(1);
  for (const char* mode : {"console", "maze"}) {
    uint32_t wins = 0;
    for (uint32_t seed = 0; seed < seeds; ++seed) {
      Table table(seeded(mode, seed), {{}});
      table.finish();
      wins += table.state.outcome == Outcome::Won ? 1 : 0;
    }
    EXPECT_GE(wins * 100, seeds * 95) << mode;
  }
}

TEST(SnakeBot, EachStrengthBeatsTheOneBelowFromEitherSeat) {
  const uint32_t seeds = seed_count(4);
  for (const int32_t strength : {2, 3}) {
    uint32_t wins = 0;
    for (uint32_t seed = 0; seed < seeds; ++seed) {
      const auto seat = static_cast<uint8_t>(seed % 2);
      const auto other = static_cast<uint8_t>(1 - seat);
      Table table(seeded("duel", seed), {{seat, strength}, {other, strength - 1}});
      table.finish();
      wins += table.state.wins[seat] > table.state.wins[other] ? 1 : 0;
    }
    EXPECT_GE(wins * 10, seeds * 7) << strength;
  }
}

TEST(SnakeBot, NeverReadsTheOtherSeatsQueuedTurns) {
  Table table(seeded("duel", 5), {{0, 2}, {1, 2}});
  for (int32_t i = 0; i < 60; ++i, table.step()) {
    const auto answer = [&](uint8_t control) {
      State state = table.state;
      Snake::input(state, {table.now + 1, 0, control, 1}, table.events);
      snake::Bot bot({1, 3});
      Pad pad(1, 0, state.next_step);
      Snake::think(bot, state, state.next_step, pad);
      return pad.inputs().empty() ? -1 : pad.inputs()[0].control;
    };
    for (const uint8_t control : {kDown, kLeft, kRight}) EXPECT_EQ(answer(control), answer(kUp));
  }
}

}  // namespace
}  // namespace cellcade::testing
