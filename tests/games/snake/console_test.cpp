#include "support/support.h"

namespace cellcade::testing {
namespace {

std::string scenario(std::string_view rest) {
  return concat("{'game':'snake','mode':'console',", rest, "}");
}

TEST(SnakeConsole, PassesThePitfallCases) { EXPECT_EQ(run_cases("pitfalls.jsonl", "snake-"), 7); }

TEST(SnakeConsole, StartsInTheMiddleHeadingUp) {
  EXPECT_TRUE(
      plays_to(scenario("'until':199"),
               "{'width':30,'height':20,'body':[[15,10],[15,11],[15,12]],'stepMs':200,'score':3}"));
  EXPECT_TRUE(plays_to(scenario("'until':9000,'setup':{'food':[[0,0]]}"),
                       "{'status':'lost','time':2200,'body':[[15,0],[15,1],[15,2]]}"));
}

TEST(SnakeConsole, QueuesThreeTurnsAndDropsTheFourth) {
  EXPECT_TRUE(plays_to(scenario("'setup':{'food':[[0,0]]},'until':800,'inputs':[[1,'left'],[2,'"
                                "left'],[3,'right'],[4,'up'],[5,'left'],[6,'down']]"),
                       "{'body':[[12,9],[13,9],[14,9]]}"));
}

TEST(SnakeConsole, QuickensWithItsLength) {
  for (const auto& [length, step_ms] : std::vector<std::pair<int32_t, int32_t>>{
           {6, 200}, {7, 175}, {10, 175}, {11, 150}, {20, 150}, {21, 100}, {30, 100}, {31, 50}}) {
    std::string body;
    for (int32_t i = 0; i < length; ++i)
      body += concat(i == 0 ? "[" : ",[", i < 30 ? i : 29, i < 30 ? ",5]" : ",6]");
    EXPECT_TRUE(plays_to(scenario(concat("'setup':{'body':[", body, "]}")),
                         concat("{'stepMs':", step_ms, "}")))
        << length;
  }
}

TEST(SnakeConsole, FoodSkipsOccupiedCellsAndFindsTheLastFreeOne) {
  EXPECT_TRUE(plays_to(scenario("'setup':{'food':[[15,11],[3,4]]}"), "{'food':[[3,4]]}"));
  for (int32_t seed = 0; seed < 20; ++seed) {
    EXPECT_TRUE(
        plays_to(scenario(concat("'seed':", seed,
                                 ",'setup':{'board':['..#','..#'],'body':[[0,0],[0,1],[1,1]]}")),
                 "{'food':[[1,0]]}"));
  }
}

TEST(SnakeSetup, NamesWhatIsWrong) {
  EXPECT_EQ(refusal(scenario("'setup':{'body':[[1,1],[3,1]]}")),
            "setup.body[1]: is not next to the cell before it");
  EXPECT_EQ(refusal(scenario("'setup':{'body':[[30,1]]}")),
            "setup.body[0]: is on a wall or off the field");
  EXPECT_EQ(refusal(scenario("'setup':{'body':[[1,1],[1,2],[1,1]]}")),
            "setup.body[0]: is in the body twice");
  EXPECT_EQ(refusal(scenario("'setup':{'food':[[0,20]]}")), "setup.food[0]: is off the field");
  EXPECT_EQ(refusal(scenario("'setup':{'board':['..','..']}")),
            "setup.board: the snake needs four open cells in a line to start");
}

}  // namespace
}  // namespace cellcade::testing
