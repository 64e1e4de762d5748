// Gravity, handling, the lock delay and turning in the modern modes.
#include <cmath>

#include "games/blocks/game.h"

namespace cellcade::testing {
namespace {

using namespace blocks;

// Where the top left of a falling O is.
Cell o_after(std::string_view inputs, Tick until, std::string_view handling = "{}",
             std::string_view mode = "marathon") {
  return corner_in(blocks_run(mode, concat("'setup':{'queue':'OOOO'},'handling':", handling,
                                           ",'inputs':[", inputs, "],'until':", until)));
}

int32_t pieces_after(std::string_view inputs, Tick until,
                     std::string_view setup = "'queue':'OOOO'") {
  return player_in(blocks_run("sprint", concat("'handling':{'softDrop':0},'setup':{", setup,
                                               "},'inputs':[", inputs, "],'until':", until)))
      .tally.pieces;
}

TEST(Modern, PassesTheRotationCases) { EXPECT_EQ(run_cases("srs.jsonl"), 606); }

TEST(Modern, PassesThePitfallCases) { EXPECT_EQ(run_cases("pitfalls.jsonl", "blocks-"), 8); }

TEST(Modern, APieceSpawnsAboveTheWellAndFallsOneRowIfItCan) {
  EXPECT_TRUE(plays_to("{'game':'blocks','setup':{'queue':'ITOSZJ'}}",
                       "{'mode':'marathon','level':1,'next':'TOSZJ','piece':{'kind':'I','cells':[["
                       "3,0],[4,0],[5,0],[6,0]]}}"));
  std::string tower = "'....#'";
  for (int32_t row = 1; row < 20; ++row) tower += ",'....#'";
  const std::string start = concat("{'game':'blocks','setup':{'queue':'T','board':[", tower);
  EXPECT_TRUE(
      plays_to(start + "]}}",
               "{'status':'playing','piece':{'kind':'T','cells':[[4,-2],[3,-1],[4,-1],[5,-1]]}}"));
  EXPECT_TRUE(plays_to(start + "]},'until':900}", "{'status':'lost','time':500}"));
  EXPECT_TRUE(plays_to(start + ",'....#']}}", "{'status':'lost','time':0}"));
}

TEST(Modern, GravityFollowsTheFormulaAtEveryLevel) {
  for (int32_t level = 1; level <= 30; ++level) {
    const double ms_a_row = 1000 * std::pow(0.8 - (level - 1) * 0.007, level - 1);
    EXPECT_NEAR(gravity_ns(level) / 1e6, ms_a_row, 1e-6) << level;
    Plan plan = blocks_run("marathon", "'setup':{'queue':'II'}").plan();
    plan.setup.rules[kFirstLevel] = level;
    cellcade::Run run(plan);
    for (int32_t row = 1; row <= 19; ++row) {
      const auto due = static_cast<Tick>(std::ceil(row * ms_a_row - 1e-9));
      run.advance_to(due - 1);
      EXPECT_TRUE(run.time() == due || corner_in(run).y < row)
          << "level " << level << " row " << row;
      run.advance_to(due);
      EXPECT_GE(corner_in(run).y, row) << "level " << level;
    }
  }
}

TEST(Modern, TheGravityClockRestartsAtEachSpawnAndOnlyThen) {
  EXPECT_EQ(o_after("[700,'hard']", 1699).y, -1);
  EXPECT_EQ(o_after("[700,'hard']", 1700).y, 0);
  EXPECT_EQ(o_after("[700,'soft']", 1000).y, 1);
  EXPECT_EQ(o_after("", kMinute, "{}", "zen").y, -1);
}

TEST(Handling, APressMovesOnceThenAfterDasThenEveryArr) {
  for (const auto& [until, x] : {std::pair{176, 3}, {177, 2}, {209, 2}, {210, 1}, {243, 0}}) {
    EXPECT_EQ(o_after("[10,'+left']", until).x, x) << until;
  }
  EXPECT_EQ(o_after("[10,'+right']", 92, "{'das':83,'arr':0}").x, 5);
  EXPECT_EQ(o_after("[10,'+right']", 93, "{'das':83,'arr':0}").x, 8);
}

TEST(Handling, TheLaterDirectionWinsAndTheOtherResumesAfterDas) {
  const char* inputs = "[10,'+left'],[20,'+right'],[200,'-right']";
  EXPECT_EQ(o_after(inputs, 199).x, 5);
  EXPECT_EQ(o_after(inputs, 366).x, 5);
  EXPECT_EQ(o_after(inputs, 367).x, 4);
  EXPECT_EQ(o_after("[10,'+left'],[20,'+right'],[30,'-left']", 187).x, 5);
}

TEST(Handling, TheChargeCarriesOverAtItsOwnBeat) {
  EXPECT_EQ(o_after("[10,'+left'],[400,'hard']", 407).x, 4);
  EXPECT_EQ(o_after("[10,'+left'],[400,'hard']", 408).x, 3);
}

TEST(Handling, SoftDropFallsAtOnceThenEverySoftDropOrByGravityIfFaster) {
  EXPECT_EQ(o_after("[10,'+soft']", 49).y, 0);
  EXPECT_EQ(o_after("[10,'+soft']", 50).y, 1);
  EXPECT_EQ(o_after("[990,'+soft']", 1029).y, 0);
  EXPECT_EQ(o_after("[10,'soft']", 10, "{'softDrop':0}").y, 18);
  EXPECT_TRUE(
      plays_to("{'game':'blocks','inputs':[[10,'+soft']],'until':130}", "{'score':4,'board':[]}"));
  // 18.2 ms a row at level 13, so five rows in 100 ms besides the press.
  const cellcade::Run run =
      blocks_run("marathon",
                 "'options':{'level':13},'setup':{'queue':'I'},'inputs':[[0,'+soft']],'until':100");
  EXPECT_EQ(corner_in(run).y, 6);
  EXPECT_EQ(player_in(run).score, 6);
}

TEST(LockDelay, Is500AndAMoveOrTurnRestartsIt) {
  EXPECT_EQ(pieces_after("[10,'soft']", 509), 0);
  EXPECT_EQ(pieces_after("[10,'soft']", 510), 1);
  EXPECT_EQ(pieces_after("[10,'soft'],[400,'cw']", 899), 0);
  EXPECT_EQ(pieces_after("[10,'soft'],[400,'cw']", 900), 1);
  // A move into the wall is no move.
  EXPECT_EQ(
      pieces_after("[1,'left'],[1,'left'],[1,'left'],[1,'left'],[10,'soft'],[400,'left']", 510), 1);
}

TEST(LockDelay, FifteenResetsAndANewLowestRowRenewsThem) {
  std::string inputs = "[10,'soft']";
  for (int32_t i = 1; i <= 16; ++i) inputs += concat(",[", 100 * i, ",'cw']");
  const char* ledge = "'queue':'OO','board':['#####']";
  EXPECT_EQ(pieces_after(inputs, 1999, ledge), 0);
  EXPECT_EQ(pieces_after(inputs, 2000, ledge), 1);
  inputs += ",[1700,'right'],[1710,'soft'],[2100,'cw']";
  EXPECT_EQ(pieces_after(inputs, 2599, ledge), 0);
  EXPECT_EQ(pieces_after(inputs, 2600, ledge), 1);
}

TEST(Flip, IsAHalfTurnThatKicksOffTheFloor) {
  const char* start = "{'game':'blocks','handling':{'softDrop':0},'setup':{'queue':'T'},'inputs':";
  EXPECT_TRUE(
      plays_to(concat(start, "[[1,'flip'],[2,'hard']]}"), "{'board':['...###....','....#.....']}"));
  EXPECT_TRUE(plays_to(concat(start, "[[1,'soft'],[2,'flip']]}"),
                       "{'piece':{'kind':'T','cells':[[4,19],[5,18],[4,18],[3,18]]}}"));
}

TEST(Hold, SwapsOnceAPieceAndGivesItBackUnturned) {
  const char* start = "{'game':'blocks','setup':{'queue':'TOIS'},'inputs':[[1,'cw'],[2,'hold']";
  EXPECT_TRUE(plays_to(concat(start, ",[3,'hard'],[4,'hold']]}"),
                       "{'hold':'I','piece':{'kind':'T','cells':[[4,-1],[3,0],[4,0],[5,0]]}}"));
}

TEST(Finesse, CountsPressesBeyondTheFewest) {
  const auto faults = [](std::string_view setup, std::string_view inputs) {
    return player_in(blocks_run("sprint", concat("'handling':{'softDrop':0},'setup':{", setup,
                                                 "},'inputs':[", inputs, ",[400,'hard']]")))
        .tally.faults;
  };
  EXPECT_EQ(faults("'queue':'O'", "[1,'+left']"), 0);
  EXPECT_EQ(faults("'queue':'O'", "[1,'left'],[2,'left'],[3,'left'],[4,'left']"), 3);
  EXPECT_EQ(faults("'queue':'O'", "[1,'left'],[2,'left'],[3,'left']"), 1);
  EXPECT_EQ(faults("'queue':'T'", "[1,'cw'],[2,'cw'],[3,'cw'],[4,'soft']"), 2);
  EXPECT_EQ(faults("'queue':'T'", "[1,'flip']"), 0);
  EXPECT_EQ(faults("'queue':'S'", "[1,'cw'],[2,'left']"), 1);
  EXPECT_EQ(faults("'queue':'TO'", "[1,'cw'],[2,'left'],[3,'hold']"), 0);
  // A tuck needs its slide.
  EXPECT_EQ(faults("'queue':'O','board':['####','.','.']", "[1,'soft'],[2,'left']"), 0);
}

}  // namespace
}  // namespace cellcade::testing
