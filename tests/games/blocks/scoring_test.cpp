// The score and attack tables, garbage, and each modern mode's goal.
#include "games/blocks/game.h"

namespace cellcade::testing {
namespace {

using namespace blocks;

TEST(Tables, EveryRowOfScoreAndAttack) {
  struct Row {
    Clear clear;
    int32_t points;
    int32_t attack;
  };
  const std::vector<Row> rows = {
      {{0}, 0, 0},
      {{1}, 100, 0},
      {{2}, 300, 1},
      {{3}, 500, 2},
      {{4}, 800, 4},
      {{0, Spin::Mini}, 100, 0},
      {{1, Spin::Mini}, 200, 0},
      {{2, Spin::Mini}, 400, 1},
      {{0, Spin::Full}, 400, 0},
      {{1, Spin::Full}, 800, 2},
      {{2, Spin::Full}, 1200, 4},
      {{3, Spin::Full}, 1600, 6},
      {{4, Spin::None, false, 1}, 1200, 5},
      {{1, Spin::Mini, false, 1}, 300, 1},
      {{2, Spin::Full, false, 7}, 1800, 5},
      {{1, Spin::None, true}, 900, 10},
      {{2, Spin::None, true}, 1500, 11},
      {{3, Spin::None, true}, 2300, 12},
      {{4, Spin::None, true}, 2800, 14},
      {{4, Spin::None, true, 1, 2}, 1200 + 100 + 2000, 4 + 1 + 1 + 10},
  };
  for (const Row& row : rows) {
    EXPECT_EQ(points_for(row.clear), row.points) << &row - rows.data();
    EXPECT_EQ(attack_for(row.clear), row.attack) << &row - rows.data();
  }
  Chain chain;
  int32_t count = 0;
  for (const int32_t attack : {0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5}) {
    const Clear clear = chain.add(1, Spin::None, false);
    EXPECT_EQ(points_for(clear), 100 + 50 * count++);
    EXPECT_EQ(attack_for(clear), attack);
  }
}

TEST(Tables, OnlyAnEasyClearBreaksBackToBackAndAnyMissBreaksACombo) {
  Chain chain;
  EXPECT_EQ(chain.add(4, Spin::None, false).back_to_back, 0);
  EXPECT_EQ(chain.add(0, Spin::Full, false).back_to_back, 0);
  const Clear spin = chain.add(1, Spin::Mini, false);
  EXPECT_EQ(spin.back_to_back, 1);
  EXPECT_EQ(spin.combo, 0);
  EXPECT_EQ(chain.add(3, Spin::None, false).back_to_back, 0);
  EXPECT_EQ(chain.add(4, Spin::None, false).back_to_back, 0);
}

// An upright I goes down column 5, so each of these is a four.
std::string shaft(int32_t rows) {
  std::string board = "'#'";
  for (int32_t row = 0; row < rows; ++row) board += ",'#####.####'";
  return concat("'setup':{'queue':'IIIIII','board':[", board, "]}");
}

std::string four_at(Tick at, std::string_view seat = "") {
  return concat("[", at, ",'", seat, "cw'],[", at, ",'", seat, "hard']");
}

TEST(Score, UsesTheLevelBeforeTheClear) {
  const std::string start =
      concat("{'game':'blocks','options':{'level':2},", shaft(12), ",'inputs':[", four_at(1), ",",
             four_at(2), ",", four_at(3), "]}");
  EXPECT_TRUE(plays_to(
      start,
      concat("{'lines':12,'level':3,'attack':16,'combo':2,'backToBack':2,'splits':[3],'score':",
             2 * (800 + 1250 + 1300) + 3 * 2 * 17, "}")));
}

TEST(Score, ATSpinDoubleAndAnEmptiedWell) {
  EXPECT_TRUE(
      plays_to("{'game':'blocks','handling':{'softDrop':0},'setup':{'queue':'T','board':['####','##"
               "#...####','####.#####']},"
               "'inputs':[[1,'cw'],[2,'soft'],[3,'cw'],[4,'hard']]}",
               "{'spin':'full','lines':2,'attack':4,'score':1218,'faults':0}"));
  EXPECT_TRUE(plays_to(
      "{'game':'blocks','setup':{'queue':'I','board':['###....###']},'inputs':[[1,'hard']]}",
      "{'board':[],'attack':10,'score':938}"));
}

TEST(Versus, AttackWaitsThenRisesWithOneHoleWhenAPieceClearsNothing) {
  cellcade::Run run = blocks_run("versus", concat(shaft(4), ",'inputs':[", four_at(1, "2:"), "]"));
  EXPECT_EQ(player_in(run).incoming_rows(), 4);
  EXPECT_EQ(player_in(run).well.stack_top(), 15);
  tap(run, kHard);
  const Well& well = player_in(run).well;
  EXPECT_EQ(player_in(run).incoming_rows(), 0);
  EXPECT_EQ(well.stack_top(), 11);
  int32_t holes = 0;
  for (int32_t x = 0; x < 10; ++x) {
    holes += well.is_free({x, 19}) ? 1 : 0;
    EXPECT_EQ(well.is_free({x, 16}), well.is_free({x, 19}));
  }
  EXPECT_EQ(holes, 1);
}

TEST(Versus, AnAttackCancelsWaitingGarbageFirst) {
  const std::string inputs = concat(four_at(1, "2:"), ",", four_at(2), ",", four_at(3));
  for (const auto& [until, mine, theirs] : {std::tuple{1, 4, 0}, {2, 0, 0}, {3, 0, 6}}) {
    const cellcade::Run run =
        blocks_run("versus", concat(shaft(8), ",'inputs':[", inputs, "],'until':", until));
    EXPECT_EQ(player_in(run, 0).incoming_rows(), mine);
    EXPECT_EQ(player_in(run, 1).incoming_rows(), theirs);
  }
}

TEST(Versus, WhoeverFillsTheirWellLosesAndBothGetTheSamePieces) {
  for (const uint8_t seat : {0, 1}) {
    cellcade::Run run = blocks_run("versus", "'options':{'players':2}");
    for (int32_t i = 0; i < 5; ++i)
      EXPECT_EQ(player_in(run, 0).dealer.peek(i), player_in(run, 1).dealer.peek(i));
    for (int32_t i = 0; i < 20; ++i) tap(run, kHard, seat);
    EXPECT_EQ(run.world().outcome(), seat == 0 ? Outcome::Lost : Outcome::Won);
  }
}

TEST(Versus, TheComputerPlaysUnlessItsSeatIsAddressed) {
  EXPECT_GT(player_in(blocks_run("versus", "'until':5000"), 1).tally.pieces, 1);
  EXPECT_EQ(
      player_in(blocks_run("versus", "'until':5000,'inputs':[[9000,'2:left']]"), 1).tally.pieces,
      0);
}

TEST(Goals, UltraEndsAtTwoMinutes) {
  EXPECT_TRUE(plays_to("{'game':'blocks','mode':'ultra','until':999999}",
                       "{'status':'won','time':120000}"));
}

TEST(Goals, DigShowsTenOfEighteenRowsWithNoHoleOverAnother) {
  for (uint32_t seed = 0; seed < seed_count(10); ++seed) {
    const cellcade::Run run = blocks_run("dig", concat("'seed':", seed));
    const Well& well = player_in(run).well;
    EXPECT_EQ(player_in(run).garbage_left, 18);
    ASSERT_EQ(well.stack_top(), 10);
    int32_t holes = 0;
    for (int32_t i = 100; i < 200; ++i) {
      holes += well.is_free({i % 10, i / 10}) ? 1 : 0;
      EXPECT_FALSE(well.is_free({i % 10, i / 10}) && well.is_free({i % 10, i / 10 + 1}));
    }
    EXPECT_EQ(holes, 10);
  }
  EXPECT_TRUE(
      plays_to("{'game':'blocks','mode':'dig','setup':{'queue':'I','board':['###....###']},'inputs'"
               ":[[7,'hard']],'until':99}",
               "{'status':'won','time':7,'toDig':0}"));
}

TEST(Goals, ZenNeverEnds) {
  cellcade::Run run = blocks_run("zen");
  for (int32_t i = 0; i < 60; ++i) tap(run, kHard);
  EXPECT_FALSE(run.over());
  EXPECT_EQ(player_in(run).tally.pieces, 60);
}

}  // namespace
}  // namespace cellcade::testing
