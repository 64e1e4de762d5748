// The rules of the campaign and endless: controls, bricks, capsules, lives, levels and rows.
#include <set>

#include "table.h"

namespace cellcade::bricks {
namespace {

using testing::plays_to;
using testing::refusal;

std::string scenario(std::string_view fields) { return concat("{'game':'bricks',", fields, "}"); }

TEST(BricksRally, TheCampaignIsTheDefaultAndWaitsForTheServe) {
  EXPECT_TRUE(plays_to(scenario("'until':9000"),
                       "{'mode':'campaign','width':13,'height':24,'paddle':{'x':6.5,'width':2.5},"
                       "'bricks':39,'lives':3,'level':1,'serving':true,'score':0}"));
}

TEST(BricksRally, AimPutsThePaddleThereAtOnceAndInsideTheField) {
  EXPECT_TRUE(plays_to(scenario("'inputs':[[50,'aim',640]]"), "{'paddle':{'x':8.32,'width':2.5}}"));
  EXPECT_TRUE(plays_to(scenario("'inputs':[[50,'aim',0]]"), "{'paddle':{'x':1.25,'width':2.5}}"));
  Table table("'seed':1");
  const int32_t grip = table.ball().grip;
  table.send(kAim, 800);
  table.send(kLaunch, 1);
  EXPECT_EQ(table.ball().at.x, 20'800'000 + grip);
  EXPECT_EQ(sign(table.ball().heading.x), sign(grip));
  EXPECT_EQ(Bricks::status(table.state, {0}).aim, 800);
}

TEST(BricksRally, KeysAccelerateStopAtOnceAndATapAlwaysMoves) {
  Table table("'seed':0");
  const Paddle& paddle = table.court.paddle;
  table.send(kRight, 1);
  table.run(1);
  EXPECT_EQ(paddle.x, 13'010'000);
  table.run(120);
  EXPECT_EQ(paddle.velocity, 34'000);
  table.send(kLeft, 1);
  table.run(1);
  EXPECT_EQ(paddle.velocity, -10'000);
  table.run(50);
  table.send(kLeft, 0);
  table.send(kRight, 0);
  const int32_t stopped = paddle.x;
  table.run(100);
  EXPECT_EQ(paddle.x, stopped);
  EXPECT_TRUE(plays_to(scenario("'inputs':[[5,'right']],'until':500"),
                       "{'paddle':{'x':6.693,'width':2.5}}"));
}

TEST(BricksRally, ToughBricksTakeAHitAStudAndSolidOnesNeverBreak) {
  Table table(board({"#.3.=.."}));
  for (const char* expected : {"#.2.=..", "#.1.=..", "#...=.."}) {
    table.shoot({2, 0});
    table.shoot({4, 0});
    EXPECT_EQ(table.row(0), expected);
  }
  EXPECT_EQ(table.state.score, 30);
  table.shoot({0, 0});
  EXPECT_EQ(table.state.outcome, Outcome::Won);
  EXPECT_EQ(table.state.score, 40 + 3 * 200);
}

TEST(BricksRally, ABlastTakesItsNeighboursAndLightsTheNextExplosive) {
  Table table(board({"3=#####", "#***#.#", "......."}));
  table.shoot({1, 1});
  EXPECT_EQ(table.row(0) + table.row(1), ".=.####..!*#.#");
  table.run(80);
  EXPECT_EQ(table.row(0) + table.row(1), ".=..###...!#.#");
  table.run(80);
  EXPECT_EQ(table.row(0) + table.row(1), ".=...##......#");
  EXPECT_EQ(table.court.wall.breakable(), 3);
}

TEST(BricksRally, AStreakMultipliesUpToFiveTimesAndLapsesAfterThreeSeconds) {
  Table table(board({std::string(32, '#'), std::string(32, '#')}));
  for (int32_t i = 0; i < 60; ++i) table.shoot({i % 30, 1 - i / 30});
  EXPECT_EQ(table.state.score, 9 * 10 + 10 * (20 + 30 + 40) + 21 * 50);
  table.rest(2900);
  EXPECT_EQ(table.court.streak, 60);
  table.rest(100);
  EXPECT_EQ(table.court.multiplier(), 1);
  EXPECT_EQ(table.court.best_streak, 60);
}

TEST(BricksRally, EachMarkedBrickDropsItsCapsuleWhichMustBeCaught) {
  for (int32_t power = 0; power < kPowerCount; ++power) {
    for (const bool under : {false, true}) {
      Table table(board({concat(kCapsuleMarks.substr(power, 1), ".......#")}));
      table.shoot({0, 0});
      ASSERT_EQ(table.court.capsules.size(), 1);
      EXPECT_EQ(table.court.capsules[0].power, power);
      table.send(kAim, under ? 0 : 1000);
      table.rest(2100);
      EXPECT_EQ(table.state.score, under ? 60 : 10);
      table.rest(200);
      EXPECT_TRUE(table.court.capsules.empty());
    }
  }
}

TEST(BricksRally, ChanceDropsOnlyWhatTheLevelAllows) {
  std::set<Power> seen;
  for (uint32_t seed = 0; seed < 40; ++seed) {
    Table table(concat("'seed':", seed, ",", board({"#.#"})), {{kDropOneIn, 1}});
    table.court.dropping[kSlow] = table.court.dropping[kLaser] = true;
    table.shoot({0, 0});
    seen.insert(table.court.capsules[0].power);
  }
  EXPECT_EQ(seen, (std::set{kSlow, kLaser}));
}

TEST(BricksRally, WideAndSlowWearOff) {
  Table table("'seed':0");
  table.collect(kWide);
  table.collect(kSlow);
  table.rest(9000);
  EXPECT_EQ(table.court.paddle.half, 3'750'000);
  EXPECT_EQ(table.court.speed, 10'500);
  table.rest(6500);
  EXPECT_EQ(table.court.paddle.half, 2'500'000);
  EXPECT_EQ(table.court.speed, 15'000);
}

TEST(BricksRally, ReturnsSpeedTheBallUpToItsTopSpeed) {
  for (const auto& [level, speed] : {std::pair{1, 18'600}, std::pair{30, 28'000}}) {
    Table table(concat("'options':{'level':", level, "}"));
    for (int32_t i = 0; i < 60; ++i) table.drop(0);
    table.rest(500);
    EXPECT_EQ(table.court.speed, speed);
  }
}

TEST(BricksRally, MultiballTriplesUpToNineAndOnlyTheLastBallCostsALife) {
  Table table(board({"========#"}));
  table.send(kLaunch, 1);
  for (const int32_t count : {3, 9, 9}) {
    table.collect(kMultiball);
    EXPECT_EQ(table.court.balls.size(), count);
  }
  table.collect(kWide);
  for (int32_t left = 9; left > 0; --left) {
    EXPECT_EQ(table.court.lives, 3);
    table.ball() = {{kMicro, table.court.wall.extent().y - 1}, heading_of(0, 1)};
    table.run(1);
  }
  EXPECT_EQ(table.court.lives, 2);
  EXPECT_TRUE(table.court.serving && table.ball().held());
  EXPECT_FALSE(table.court.has(kWide, table.now));
}

TEST(BricksRally, CatchHoldsTheBallUntilALaunchOrForTwoSeconds) {
  Table table("'seed':0");
  table.collect(kCatch);
  table.drop(kMicro);
  table.run(1999);
  EXPECT_TRUE(table.ball().held());
  table.run(1);
  EXPECT_GT(table.ball().heading.x, 1400);
  table.drop(-kMicro);
  table.send(kLaunch, 1);
  EXPECT_LT(table.ball().heading.x, -1400);
}

TEST(BricksRally, TheLaserFiresFromBothEndsAndSolidBricksStopIt) {
  Table table(board({"..#.#..", "..3.=.."}));
  table.collect(kLaser);
  table.run(900);
  EXPECT_EQ(table.row(0) + table.row(1), "..#.#....1.=..");
  table.run(5000);
  EXPECT_EQ(table.row(0) + table.row(1), "....#......=..");
  EXPECT_TRUE(table.court.shots.empty());
}

TEST(BricksRally, APiercingBallStopsOnlyAtSolidBricks) {
  Table table(board({"#=.", ".3.", ".#.", ".2."}));
  table.collect(kPierce);
  table.shoot({1, 3});
  table.run(250);
  EXPECT_EQ(table.court.wall.breakable(), 1);
  EXPECT_EQ(table.row(0), "#=.");
  EXPECT_GT(table.ball().heading.y, 0);
}

TEST(BricksRally, ExtraLivesStopAtSixAndLosingThemAllLoses) {
  Table table("'seed':0");
  for (const int32_t lives : {4, 5, 6, 6}) {
    table.collect(kLife);
    EXPECT_EQ(table.court.lives, lives);
  }
  for (int32_t life = 0; life < 6; ++life) {
    EXPECT_EQ(table.state.outcome, Outcome::Playing);
    table.put({kMicro, 23 * kMicro}, heading_of(0, 1));
    table.run(100);
  }
  EXPECT_EQ(table.state.outcome, Outcome::Lost);
}

TEST(BricksRally, ABoltTakesABrickAfterAStallAndSoonerForTheLastFew) {
  Table table(board({"#####", "====="}));
  for (const auto& [wait, left] : {std::pair{11'900, 5}, {100, 4}, {3'900, 4}, {100, 3}}) {
    table.rest(wait);
    table.drop(0);
    EXPECT_EQ(table.court.wall.breakable(), left);
  }
}

TEST(BricksRally, AClearedLevelOpensTheNextAfterAPause) {
  Table table("'options':{'level':4}");
  Wall& wall = table.court.wall;
  while (wall.breakable() > 1) wall.set(wall.lowest(), kEmpty);
  table.shoot(wall.lowest());
  EXPECT_EQ(table.state.score, 610);
  EXPECT_EQ(Bricks::status(table.state, {table.now}).reached, 5);
  table.send(kLaunch, 1);
  table.run(1400);
  EXPECT_EQ(table.court.level, 5);
  EXPECT_EQ(table.row(3), "....2222.....");
  EXPECT_TRUE(table.court.serving);
}

TEST(BricksEndless, RowsAreSeededAndComeOnlyOnceTheBallIsServed) {
  Table table("'mode':'endless','seed':5");
  std::set<std::string> walls;
  for (const char* seed : {"5", "5", "6"}) {
    const Table other(concat("'mode':'endless','seed':", seed));
    walls.insert(other.row(0) + other.row(1) + other.row(2));
  }
  EXPECT_EQ(walls.size(), 2U);
  const std::string top = table.row(0);
  table.run(20 * kSecond);
  EXPECT_EQ(table.court.rows_added, 0);
  table.send(kLaunch, 1);
  for (int32_t i = 0; i < 113; ++i) {
    EXPECT_EQ(table.court.rows_added, i <= 110 ? 0 : 1);
    table.put({kMicro, 18 * kMicro}, heading_of(0, 1));
    table.run(100);
  }
  EXPECT_EQ(table.row(1), top);
  EXPECT_EQ(table.court.wall.lift(), 0);
}

TEST(BricksEndless, ABrickAtTheLineCostsALifeButASolidOneCrumbles) {
  for (const auto& [row, lives] : {std::pair{"#..", 2}, std::pair{"=..", 3}}) {
    Table table(concat("'mode':'endless',", board({"###", "###", ".", ".", row}, 8)),
                {{kRowMs, 1}});
    table.send(kLaunch, 1);
    table.rest(600);
    table.drop(0);
    EXPECT_EQ(table.court.rows_added, 1);
    EXPECT_EQ(table.court.lives, lives);
    EXPECT_EQ(table.court.wall.lowest().y, 2);
    EXPECT_EQ(table.row(5), "...");
  }
}

TEST(BricksEndless, AnEmptiedFieldRefillsQuicklyAndIsNeverWon) {
  Table table(concat("'mode':'endless',", board({"..#.."})));
  table.send(kLaunch, 1);
  table.shoot({2, 0});
  table.run(600);
  EXPECT_EQ(table.state.outcome, Outcome::Playing);
  EXPECT_EQ(table.court.rows_added, 1);
}

TEST(BricksBoard, APictureIsTheWholeFieldInEitherCase) {
  EXPECT_TRUE(plays_to(scenario(board({"#r2=*w+", "v"}, 9)), "{'width':7,'height':9,'bricks':7}"));
}

TEST(BricksBoard, RefusalsNameTheCause) {
  const auto refused = [](std::string_view fields) { return refusal(scenario(fields)); };
  EXPECT_EQ(refused(board({"##", "#!"})),
            "setup.board[1]: \"!\" in column 2 is not one of .#ROYGTBV123=*WMSCLP+");
  EXPECT_EQ(refused(board({std::string(33, '#')})),
            "setup.board: the picture is 33 by 16, and the largest is 32 by 48");
  EXPECT_EQ(refused(board({"#"})), "setup.board: the smallest is 2 by 3");
  EXPECT_EQ(refused("'mode':'endless'," + board({"##"}, 7)), "setup.board: the smallest is 2 by 8");
  EXPECT_TRUE(
      refused(board({"##", ".", "="}, 4)).starts_with("setup.board[2]: the picture is the"));
  EXPECT_TRUE(refused("'mode':'console'," + board({"#2"})).ends_with("is not one of .#"));
}

}  // namespace
}  // namespace cellcade::bricks
