#include "support/support.h"

namespace cellcade::testing {
namespace {

std::string scenario(std::string_view rest) {
  return concat("{'game':'tag','mode':'cga',", rest, "}");
}

// The computer is walled in at (2, 2); the player starts at (22, 14).
std::string alone(std::string_view inputs, Tick until) {
  return scenario(
      concat("'setup':{'board':['C#........','##','.','.....P','.','.','.']},'inputs':[", inputs,
             "],'until':", until));
}

::testing::AssertionResult player_ends_at(std::string_view inputs, Tick until, Cell at) {
  return plays_to(alone(inputs, until), concat("{'runners':[[", at.x, ",", at.y, "],[3,3]]}"));
}

TEST(TagCga, StartsAtRestWithTheComputerAsIt) {
  EXPECT_TRUE(
      plays_to(scenario("'until':0"),
               "{'width':320,'height':200,'runners':[[18,18],[18,182]],'it':1,'scores':[0,0]}"));
}

TEST(TagCga, TheComputerSkipsEveryThirdStep) {
  EXPECT_TRUE(plays_to(scenario("'until':600"), "{'runners':[[18,18],[18,162]]}"));
}

TEST(TagCga, ThePlayerKeepsRunningUntilDash) {
  EXPECT_TRUE(player_ends_at("[1,'right']", 200, {32, 14}));
  EXPECT_TRUE(player_ends_at("[1,'right'],[101,'dash']", 200, {27, 14}));
  EXPECT_TRUE(player_ends_at("[1,'right'],[101,'down']", 200, {27, 19}));
  EXPECT_TRUE(player_ends_at("[1,'right']", 900, {39, 14}));
}

TEST(TagCga, LiftingTwoKeysAMomentApartKeepsTheDiagonal) {
  EXPECT_TRUE(player_ends_at("[1,'right'],[1,'down']", 200, {32, 24}));
  EXPECT_TRUE(player_ends_at("[1,'+right'],[5,'+down'],[30,'-down'],[90,'-right']", 240, {34, 26}));
  EXPECT_TRUE(player_ends_at("[1,'+right'],[5,'+down'],[30,'-down']", 240, {34, 20}));
}

TEST(TagCga, ADiagonalIntoTheEdgeIsNotMade) {
  EXPECT_TRUE(player_ends_at("[1,'right'],[1,'down']", 900, {35, 27}));
}

TEST(TagCga, TheComputersTagShiftsItDownOrElseUp) {
  // From (10, 2) toward (2, 2), its seventh move is its tenth step.
  EXPECT_TRUE(plays_to(scenario("'setup':{'board':['P.C','...']},'until':199"),
                       "{'it':1,'runners':[[2,2],[4,2]]}"));
  EXPECT_TRUE(plays_to(scenario("'setup':{'board':['P.C','...']},'until':200"),
                       "{'it':0,'runners':[[2,2],[3,4]]}"));
  EXPECT_TRUE(plays_to(scenario("'setup':{'board':['P.C']},'until':200"),
                       "{'it':0,'runners':[[2,2],[3,0]]}"));
}

TEST(TagCga, NoTagCountsForSixSteps) {
  // Coming from above, the computer is shifted to one pixel below the player: still in reach.
  const auto until = [](Tick time) {
    return scenario(concat("'setup':{'board':['C','.','P','.']},'until':", time));
  };
  EXPECT_TRUE(plays_to(until(200), "{'it':0,'runners':[[2,10],[2,11]]}"));
  EXPECT_TRUE(plays_to(until(339), "{'it':0}"));
  EXPECT_TRUE(plays_to(until(340), "{'it':1}"));
}

TEST(TagCga, FleeingItRunsThePlayersWay) {
  EXPECT_TRUE(
      plays_to(scenario("'setup':{'board':['P.C.....','.']},'inputs':[[201,'right']],'until':320"),
               "{'it':0,'runners':[[8,2],[7,4]]}"));
}

TEST(TagCga, StuckForASecondItFindsAWayRound) {
  const auto until = [](Tick time) {
    return scenario(concat(
        "'setup':{'board':['.......','.###...','.#C#.P.','.#.#...','.......']},'until':", time));
  };
  EXPECT_TRUE(plays_to(until(1000), "{'it':1,'runners':[[22,10],[11,10]]}"));
  EXPECT_TRUE(plays_to(until(2500), "{'it':0}"));
}

TEST(TagCga, WhoeverIsNotItScoresAndTheComputerNeedsTheLead) {
  EXPECT_TRUE(plays_to(alone("", 2999), "{'scores':[2,0],'score':2}"));
  EXPECT_TRUE(plays_to(alone("", kHour), "{'status':'won','time':999000,'scores':[999,0]}"));
  EXPECT_TRUE(plays_to(alone("[500,'end']", 900), "{'status':'won','time':500}"));
  EXPECT_TRUE(plays_to(scenario("'setup':{'board':['P.C','...']},'inputs':[[3500,'end']]"),
                       "{'status':'lost','scores':[0,3]}"));
}

TEST(TagSetup, NamesWhatIsWrong) {
  EXPECT_EQ(refusal(scenario("'setup':{'board':['#.#']}")),
            "setup.board: needs an open cell for each runner");
  EXPECT_EQ(refusal(scenario("'setup':{'board':['p.P']}")), "setup.board: has more than one P");
}

}  // namespace
}  // namespace cellcade::testing
