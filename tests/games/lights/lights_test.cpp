// The example game Lights, and through it the cell control.
#include "run/report.h"
#include "run/timeline.h"
#include "support/every_mode.h"

namespace cellcade::testing {
namespace {

Result<Scenario> corner_lit(std::string_view inputs) {
  return scenario_from(
      concat("{'game':'lights','setup':{'board':['OO','O.']},'inputs':[", inputs, "]}"),
      catalog_with_examples());
}

::testing::AssertionResult leads_to(std::string_view inputs, std::string_view expect) {
  const Run run = play(*corner_lit(inputs));
  return state_has(state_json(run.log(), run.world()), expect);
}

TEST(Lights, APressSwitchesACellAndItsNeighboursOnce) {
  EXPECT_TRUE(
      leads_to("[50,'press',13]",
               "{'board':['OO...','O..O.','..OOO','...O.','.....'],'moves':1,'status':'playing'}"));
  EXPECT_TRUE(leads_to("[50,'press',0]", "{'status':'won','time':50,'moves':1}"));
  EXPECT_TRUE(leads_to("[50,'+press',13],[60,'-press',13]", "{'moves':1}"));
}

TEST(Lights, TheSameCellTwiceIsTwoInputsAlsoInAReplay) {
  constexpr std::string_view kInputs =
      "[50,'press',13],[50,'press',13],[70,'mark',0],[70,'mark',7],[80,'mark',0]";
  EXPECT_TRUE(leads_to(
      kInputs, "{'board':['OO...','O....','.....','.....','.....'],'moves':2,'marked':[[2,1]]}"));
  const Replay replay = play(*corner_lit(kInputs)).replay();
  EXPECT_EQ(replay.inputs.size(), 5U);
  const Result<Replay> read = decode_replay(catalog_with_examples(), encode_replay(replay));
  ASSERT_TRUE(read && *read == replay);
  EXPECT_FALSE(Timeline(*read).verify());
}

TEST(Lights, ACellOffTheGridDoesNothingAndABadValueIsNamed) {
  EXPECT_TRUE(leads_to("[1,'press',25],[2,'mark',32767]", "{'moves':0,'marked':[]}"));
  EXPECT_EQ(corner_lit("[1,'press',-1]").error().message(),
            "inputs[0][2]: must be a whole number from 0 to 32767");
  EXPECT_EQ(corner_lit("[1,'press']").error().message(),
            "inputs[0].value: is missing; it must be a whole number from 0 to 32767");
}

TEST(Lights, RefusesABoardThatIsDarkOrTooLarge) {
  const auto refusal_of = [](std::string_view row) {
    return scenario_from(concat("{'game':'lights','setup':{'board':['", row, "']}}"),
                         catalog_with_examples())
        .error()
        .message();
  };
  EXPECT_EQ(refusal_of("..."), "setup.board: no light is on");
  EXPECT_EQ(refusal_of("OOOOOO"), "setup.board: the picture is 6 by 1, and the largest is 5 by 5");
}

TEST(Lights, DescribesItsCells) {
  const cellcade::Run run = play(*corner_lit("[1,'mark',1],[2,'mark',2]"));
  EXPECT_EQ(run.world().describe({0, 0}).english(), "Lit");
  EXPECT_EQ(run.world().describe({1, 0}).english(), "Lit, marked");
  EXPECT_EQ(run.world().describe({2, 0}).english(), "Unlit, marked");
  EXPECT_EQ(run.world().describe({3, 0}).english(), "Unlit");
}

// Lights with a bot. The top row's presses decide all the others, because a light that is still on
// can then be switched only from the row below. The bot tries each choice on a copy of the state.
struct SolvedLights : Lights {
  struct Bot {
    explicit Bot(const BotRole& /*role*/) {}
  };

  static Tick think(Bot& /*bot*/, const State& seen, Tick now, Pad& pad) {
    for (int32_t top_row = 0; top_row < 1 << kSide; ++top_row) {
      State state = seen;
      Events unseen;
      std::vector<Cell> presses;
      for (int16_t number = 0; number < kCells; ++number) {
        const Cell cell = numbered_cell(number, kSide);
        if (cell.y == 0 ? (top_row >> cell.x & 1) == 0 : !state.lit.has(cell - Cell{0, 1}))
          continue;
        input(state, {now, 0, kPress, number}, unseen);
        presses.push_back(cell);
      }
      if (lights_on(state) > 0) continue;
      for (const Cell cell : presses) pad.point(kPress, cell, kSide);
      break;
    }
    return kSecond;
  }
};

TEST(Lights, EverySeedGivesAPuzzleThatABotSolvesByPointing) {
  constexpr Entry kEntry = entry_for<SolvedLights>();
  for (uint32_t seed = 0; seed < 100; ++seed) {
    cellcade::Run run(Plan::of(kEntry, Lights::info.modes[0], seed));
    EXPECT_GT(run.world().status().figure("lit")->value, 0) << seed;
    EXPECT_TRUE(run.resting());
    run.seat_bot({});
    EXPECT_FALSE(run.resting());
    run.advance_to(kSecond);
    EXPECT_EQ(run.world().outcome(), Outcome::Won) << seed;
  }
}

}  // namespace
}  // namespace cellcade::testing
