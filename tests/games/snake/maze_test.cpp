#include "table.h"

namespace cellcade::testing {
namespace {

using namespace snake;

Setup level(int32_t number, uint32_t seed = 0) {
  return setup_of("maze", concat("'seed':", seed, ",'options':{'level':", number, "}"));
}

TEST(SnakePortal, LeadsJustBeyondItsOtherEnd) {
  EXPECT_TRUE(plays_to(
      in_mode("maze", "'until':600,'setup':{'food':[[7,0]],'board':['..>.1...','.....1..']}"),
      "{'body':[[7,1],[6,1],[3,0]]}"));
}

TEST(SnakePortal, AWallOrTheBodyBeyondItIsACrash) {
  EXPECT_TRUE(plays_to(in_mode("maze", "'until':900,'setup':{'board':['..>.1','.1#..']}"),
                       "{'status':'lost','time':400}"));
  EXPECT_TRUE(plays_to(in_mode("maze",
                               "'until':900,'setup':{'board':['.....','1..1.'],"
                               "'body':[[2,1],[1,1],[1,0]]}"),
                       "{'status':'lost','time':200}"));
}

TEST(SnakePortal, ABodyMayBeGivenThroughOneButNotOnIt) {
  const auto with_body = [](const char* body) {
    return in_mode("maze", concat("'until':200,'setup':{'food':[[0,0]],'board':['...1..','.1....'],"
                                  "'body':",
                                  body, "}"));
  };
  EXPECT_TRUE(plays_to(with_body("[[4,0],[0,1]]"), "{'body':[[5,0],[4,0]]}"));
  EXPECT_EQ(refusal(with_body("[[3,0]]")), "setup.body[0]: is on a wall or off the field");
}

TEST(SnakeMaze, EveryLevelIsConnectedWithoutDeadEndsAndStartsWithRoom) {
  int32_t goal_before = 0;
  for (int32_t number = 1; number <= 12; ++number) {
    SCOPED_TRACE(number);
    Table table(level(number));
    const Field& field = table.state.field;
    EXPECT_GT(table.state.goal_length, goal_before);
    goal_before = table.state.goal_length;
    Survey survey;
    survey.traffic.reset(field);
    survey.own.spread(field, survey.traffic, table.body().head(), table.state.seats[0].heading, 0);
    for (int32_t i = 0; i < field.area(); ++i) {
      if (!field.is_open(field.cell_at(i))) continue;
      EXPECT_NE(survey.own.steps_to(i), kUnreached) << i;
      const auto is_exit = [&](Cell way) {
        return field.is_open(field.next(field.cell_at(i), way));
      };
      EXPECT_GE(std::ranges::count_if(kDirections, is_exit), 2) << i;
    }
    for (int32_t i = 0; i < 4; ++i) table.step();
    EXPECT_TRUE(table.playing());
  }
}

TEST(SnakeMaze, TheBotFinishesEveryLevelWithOneLife) {
  for (int32_t number = 1; number <= 12; ++number) {
    auto setup = level(number, 1);
    setup.rules[kLastLevel] = number;
    Table table(setup, {{}});
    table.finish();
    EXPECT_EQ(table.state.outcome, Outcome::Won) << number;
    EXPECT_EQ(table.body().length(), table.state.goal_length);
  }
}

TEST(SnakeMaze, AClearedLevelEarnsALifeAndACrashRepeatsTheLevel) {
  Table table(level(1), {{}});
  while (table.state.phase == Phase::Moving) table.step();
  const int32_t score = table.state.score;
  table.bots.clear();
  table.press(kLeft);
  table.press(kUp);
  EXPECT_TRUE(table.state.seats[0].turns.empty());
  for (const int32_t lives : {2, 1}) {
    table.step();
    EXPECT_EQ(table.state.phase, Phase::Ready);
    EXPECT_EQ(Snake::status(table.state, {table.now}).reached, 2);
    EXPECT_EQ(table.state.lives, lives);
    EXPECT_EQ(table.state.score, score);
    EXPECT_EQ(table.body().length(), 3);
    EXPECT_EQ(table.state.step_ms, 197);
    table.state.food[0].cell = {5, 13};
    while (table.playing() && table.state.phase != Phase::Aftermath) table.step();
    EXPECT_GT(table.state.score, score);
  }
  EXPECT_EQ(table.state.outcome, Outcome::Lost);
}

TEST(SnakeMaze, ATurnPressedWhileALevelIsShownIsItsFirstStep) {
  Table table(level(1), {{}});
  while (table.state.phase != Phase::Ready) table.step();
  table.bots.clear();
  table.press(kUp);
  table.step();
  EXPECT_EQ(table.body().head(), (Cell{3, 12}));
}

TEST(SnakeMaze, ABoardIsOneLevelWithAGoalOfTwenty) {
  const std::string row = "'............'";
  Table table(
      setup_of("maze", concat("'setup':{'board':[", row, ",", row, ",", row, ",", row, "]}")),
      {{}});
  table.finish();
  EXPECT_EQ(table.state.outcome, Outcome::Won);
  EXPECT_EQ(table.body().length(), 20);
}

}  // namespace
}  // namespace cellcade::testing
