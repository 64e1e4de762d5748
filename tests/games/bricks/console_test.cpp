#include "games/bricks/bricks.h"
#include "support/support.h"

namespace cellcade::testing {
namespace {

std::string scenario(std::string_view rest) {
  return concat("{'game':'bricks','mode':'console',", rest, "}");
}

// The ball leaves (2, 3) going up and right, and takes one step.
std::string first_step(std::string_view rows) {
  return scenario(
      concat("'setup':{'board':[", rows, ",'.....']},'inputs':[[1,'launch']],'until':100"));
}

TEST(BricksConsole, TheBallWaitsOnThePaddle) {
  EXPECT_TRUE(plays_to(scenario("'until':5000"),
                       "{'width':20,'height':15,'balls':[[10,13]],'paddle':{'x':10,'width':11},'"
                       "bricks':60,'lives':1}"));
  EXPECT_TRUE(plays_to(scenario("'inputs':[[1,'left']],'until':500"),
                       "{'balls':[[9,13]],'paddle':{'x':9,'width':11}}"));
  EXPECT_TRUE(plays_to(scenario("'inputs':[[1,'launch']],'until':50"), "{'balls':[[11,12]]}"));
}

TEST(BricksConsole, AHeldDirectionMovesACellAStepAndStopsAtTheBorder) {
  EXPECT_TRUE(
      plays_to(scenario("'inputs':[[1,'+right']],'until':150"), "{'paddle':{'x':13,'width':11}}"));
  EXPECT_TRUE(
      plays_to(scenario("'inputs':[[1,'+right']],'until':900"), "{'paddle':{'x':14,'width':11}}"));
  EXPECT_TRUE(plays_to(scenario("'inputs':[[1,'+left'],[60,'right']],'until':900"),
                       "{'paddle':{'x':5,'width':11}}"));
}

TEST(BricksConsole, HitsAboveThenBesideThenDiagonalWithoutMoving) {
  // From (2, 3) the first step reaches (3, 2); the second meets the bricks.
  EXPECT_TRUE(plays_to(first_step("'.....','...##','....#','.....'"),
                       "{'balls':[[3,2]],'score':1,'bricks':2}"));
  const auto third_step = [](std::string_view rows) {
    return scenario(concat("'setup':{'board':[", rows,
                           ",'.....','.....']},'inputs':[[1,'launch']],'until':150"));
  };
  EXPECT_TRUE(plays_to(third_step("'#....','...##','.....'"), "{'balls':[[4,3]],'score':1}"));
  EXPECT_TRUE(plays_to(third_step("'#....','....#','....#'"), "{'balls':[[2,1]],'score':1}"));
  EXPECT_TRUE(plays_to(third_step("'#....','....#','.....'"), "{'balls':[[2,3]],'score':1}"));
}

TEST(BricksConsole, MissingTheBallLoses) {
  EXPECT_TRUE(plays_to(scenario("'inputs':[[1,'launch'],[2,'+right']],'until':60000"),
                       "{'status':'lost','lives':0}"));
}

TEST(BricksConsole, FollowingTheBallClearsTheWallFromEveryLaunch) {
  using bricks::Bricks;
  for (int32_t column = 5; column <= 14; ++column) {
    Bricks::State state = Bricks::start(scenario_from(scenario("'seed':0"))->plan.setup);
    Events events;
    state.paddle = state.ball.x = column;
    Bricks::input(state, {1, 0, bricks::kLaunch, 1}, events);
    for (Tick now = 1; now < 10 * kMinute && state.outcome == Outcome::Playing; ++now) {
      state.steer = sign(state.ball.x - state.paddle);
      Bricks::tick(state, now, events);
      ASSERT_TRUE(inside(state.ball, 20, 14));
    }
    EXPECT_EQ(state.outcome, Outcome::Won) << column;
    EXPECT_EQ(state.score, 60);
  }
}

}  // namespace
}  // namespace cellcade::testing
