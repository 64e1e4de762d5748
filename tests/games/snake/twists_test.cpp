// What each twist does.
#include "table.h"

namespace cellcade::testing {
namespace {

using namespace snake;

// The usual garden, where the snake starts at 8,10 and heads up.
Table garden(std::string_view options, std::string_view setup = "",
             std::string_view mode = "garden") {
  return Table(setup_of(mode, concat("'options':{", options, "},'setup':{", setup, "}")));
}

void steps(Table& table, int32_t count) {
  for (; count > 0; --count) table.step();
}

bool happened(const Table& table, EventKind kind) {
  return std::ranges::count(table.events, kind, &Event::kind) > 0;
}

TEST(SnakeFeast, KeepsFiveFoodsOutAndReplacesOnlyTheOneEaten) {
  EXPECT_TRUE(plays_to(in_mode("garden",
                               "'options':{'feast':1},'until':200,"
                               "'setup':{'food':[[1,1],[8,9],[2,2],[2,2],[3,3],[4,4],[5,5]]}"),
                       "{'score':4,'food':[[1,1],[2,2],[3,3],[4,4],[5,5]],'pairs':[]}"));
}

TEST(SnakeFeast, IsWonWithFoodLeftOverAtAGoalLength) {
  auto setup = setup_of("garden", "'options':{'feast':1},'setup':{'food':[[8,9]]}");
  setup.rules[kGoalLength] = 4;
  Table table(setup);
  table.step();
  EXPECT_EQ(table.state.outcome, Outcome::Won);
}

TEST(SnakeWalls, EachMealLeavesAStoneThatIsACrash) {
  Table table = garden("'walls':1", "'food':[[8,9],[8,8],[8,7],[0,0]]");
  for (int32_t meals = 0; meals <= 3; ++meals, table.step()) {
    EXPECT_EQ(table.state.stones.size(), meals);
  }
  const Cell stone = table.state.stones[0].cell;
  Player& player = table.state.seats[0] = {};
  player.body.push_head(stone + Cell{0, 1});
  player.heading = kDirections[kUp];
  table.step();
  EXPECT_EQ(table.state.outcome, Outcome::Lost);
  EXPECT_STREQ(Snake::status(table.state, {}).verdict.english, "You hit a stone");
}

TEST(SnakePortals, TheHeadComesOutAtTheOtherFoodAndBothAreEaten) {
  const auto at = [](Tick until) {
    return in_mode("garden", concat("'options':{'portals':1},'until':", until,
                                    ",'setup':{'food':[[8,9],[2,5],[0,0],[15,0]]}"));
  };
  EXPECT_TRUE(plays_to(at(0), "{'pairs':[[[8,9],[2,5]]]}"));
  EXPECT_TRUE(plays_to(at(200), "{'score':4,'body':[[8,9],[8,10],[8,11],[8,12]],'food':[[2,5]]}"));
  // The jump takes a step of 192 ms. The next one takes 185 ms and the pause.
  for (const Tick until : {392, 876}) {
    EXPECT_TRUE(plays_to(at(until),
                         "{'score':5,'body':[[2,5],[8,9],[8,10],[8,11],[8,12]],"
                         "'pairs':[[[0,0],[15,0]]]}"));
  }
  EXPECT_TRUE(plays_to(at(877), "{'body':[[2,4],[2,5],[8,9],[8,10],[8,11]]}"));
}

TEST(SnakePortals, AFeastHasThreePairs) {
  const Table table = garden("'portals':1,'feast':1");
  ASSERT_EQ(table.state.food.size(), 6);
  for (int32_t i = 0; i < 6; ++i) {
    EXPECT_EQ(table.state.partner_of(table.state.food[i].cell), table.state.food[i ^ 1].cell);
  }
}

TEST(SnakePortals, NoJumpLeadsIntoATrap) {
  // The other food lies in a walled cell, and then in a walled room that is too small.
  for (const char* row : {"'.#......'", "'...#....'"}) {
    Table table = garden("'portals':1", concat("'board':[", row,
                                               ",'####....','........','...>....'],"
                                               "'food':[[4,3],[0,0]]"));
    steps(table, 2);
    EXPECT_EQ(table.body().head(), (Cell{5, 3})) << row;
    EXPECT_EQ(table.state.food.size(), 1);
  }
}

TEST(SnakePoison, AToadstoolCostsFivePointsAndHurriesTwelveSteps) {
  Table table = garden("'poison':1", "'food':[[0,0]]", "wrap");
  ASSERT_EQ(table.state.poison.size(), 3);
  table.state.poison[0].cell = {8, 9};
  table.state.score = 7;
  table.step();
  EXPECT_EQ(table.state.score, 2);
  EXPECT_EQ(table.body().length(), 3);
  EXPECT_EQ(table.state.poison.size(), 2);
  for (int32_t i = 0; i < 12; ++i, table.step()) EXPECT_EQ(table.state.next_step - table.now, 133);
  EXPECT_EQ(table.state.step_ms, 200);

  table.state.poison[0].cell = table.state.field.next(table.body().head(), kDirections[kUp]);
  table.step();
  EXPECT_EQ(table.state.score, 0);
  EXPECT_TRUE(table.playing());
}

TEST(SnakePoison, EachMealBringsAToadstoolAndTheOldestMakesRoom) {
  Table table(setup_of("garden", "'options':{'poison':1}"), {{}});
  const Cell first = table.state.poison[0].cell;
  while (table.state.eaten < 5) table.step();
  EXPECT_EQ(table.state.poison.size(), 8);
  EXPECT_EQ(table.state.poison[0].cell, first);
  const Cell second = table.state.poison[1].cell;
  while (table.state.eaten < 6) table.step();
  EXPECT_EQ(table.state.poison.size(), 8);
  EXPECT_EQ(table.state.poison[0].cell, second);
}

TEST(SnakeDarkness, TheLanternBurnsDownAndAMealFillsIt) {
  const auto at = [](Tick until, std::string_view inputs = "") {
    return in_mode("wrap", concat("'options':{'darkness':1},'setup':{'food':[[7,8]]},'until':",
                                  until, ",'inputs':[", inputs, "]"));
  };
  EXPECT_TRUE(plays_to(at(0), "{'lantern':6.5}"));
  EXPECT_TRUE(plays_to(at(2000), "{'lantern':5.5}"));
  EXPECT_TRUE(plays_to(at(9000), "{'lantern':4}"));
  EXPECT_TRUE(plays_to(at(6200, "[6001,'+left']"), "{'lantern':6.5,'score':4}"));
}

TEST(SnakeDarkness, TheBotKnowsOnlyOfStonesThatItsLanternHasShown) {
  Table table(setup_of("garden", "'options':{'darkness':1},'setup':{'food':[[8,0]]}"), {{}});
  table.step();
  // A wall across the whole field but for its left end, out of sight.
  for (int32_t x = 1; x < 16; ++x) table.state.field.closed.add({x, 2});
  steps(table, 2);
  EXPECT_EQ(table.body().head(), (Cell{8, 7}));
  EXPECT_FALSE(table.bots[0].known_field.closed.has({8, 2}));
  while (table.playing() && table.state.eaten == 0) table.step();
  EXPECT_TRUE(table.playing());
  EXPECT_TRUE(table.bots[0].known_field.closed.has({8, 2}));
}

TEST(SnakeSwap, HeadAndTailChangePlacesAStepAfterTheMeal) {
  // The turn was meant for the old head, so it is dropped.
  const auto at = [](Tick until) {
    return in_mode("garden", concat("'options':{'swap':1},'inputs':[[300,'+left']],'until':", until,
                                    ",'setup':{'body':[[8,5],[8,6],[8,7]],'food':[[8,4],[0,0]]}"));
  };
  EXPECT_TRUE(plays_to(at(391), "{'body':[[8,4],[8,5],[8,6],[8,7]]}"));
  EXPECT_TRUE(plays_to(at(883), "{'body':[[8,7],[8,6],[8,5],[8,4]],'food':[[0,0]]}"));
  EXPECT_TRUE(plays_to(at(884), "{'body':[[8,8],[8,7],[8,6],[8,5]]}"));
}

TEST(SnakeSwap, AHeadThatFacesAWallWaitsForThePlayerButNotForEver) {
  const auto swapped = [] {
    Table table = garden("'swap':1", "'body':[[8,11],[8,12],[8,13]],'food':[[8,10],[0,0]]");
    steps(table, 2);
    EXPECT_EQ(table.body().head(), (Cell{8, 13}));
    return table;
  };
  Table idle = swapped();
  const Tick swapped_at = idle.now;
  idle.finish();
  EXPECT_EQ(idle.state.outcome, Outcome::Lost);
  EXPECT_GE(idle.now - swapped_at, 1200);
  EXPECT_LT(idle.now - swapped_at, 1400);

  Table slow = swapped();
  steps(slow, 3);
  EXPECT_TRUE(slow.state.standing);
  slow.press(kLeft);
  slow.step();
  EXPECT_EQ(slow.body().head(), (Cell{7, 13}));
}

TEST(SnakeSwap, IsLeftOutIfTheTailIsShutIn) {
  Table table = garden("'swap':1",
                       "'body':[[3,1],[2,1],[1,1],[0,1],[0,0]],'food':[[4,1],[7,3]],"
                       "'board':['.#......','.','.','.']");
  steps(table, 2);
  EXPECT_EQ(table.body().head(), (Cell{5, 1}));
}

TEST(SnakePeaceful, StandsAtAWallAndAtItselfUntilItIsTurned) {
  Table table = garden("'peaceful':1", "'body':[[1,0],[1,1],[2,1],[2,0],[3,0]],'food':[[9,9]]");
  table.step();
  EXPECT_TRUE(happened(table, kStopped));
  table.step();
  EXPECT_FALSE(happened(table, kStopped));
  table.press(kRight);
  table.step();
  EXPECT_EQ(table.body().head(), (Cell{1, 0}));
  table.press(kLeft);
  table.step();
  EXPECT_EQ(table.body().head(), (Cell{0, 0}));
}

TEST(SnakePeaceful, BacksOutOfADeadEndForOneCell) {
  EXPECT_TRUE(plays_to(in_mode("garden",
                               "'options':{'peaceful':1},'until':200,'setup':{'food':[[9,9]],"
                               "'body':[[0,0],[1,0],[1,1],[0,1],[0,2],[0,3]]}"),
                       "{'status':'playing','body':[[0,2],[0,1],[1,1],[1,0],[0,0]]}"));
}

TEST(SnakePeaceful, FallsAsleepAfterTenSecondsAndIsNeverRanked) {
  Table table = garden("'peaceful':1", "'food':[[0,0]]");
  table.finish();
  EXPECT_EQ(table.now, 10 * 200 + kSleepMs);
  EXPECT_STREQ(Snake::status(table.state, {}).verdict.english, "The snake fell asleep");
  EXPECT_FALSE(plan_at("snake/garden/peaceful=1").standard());
  EXPECT_TRUE(
      plan_at("snake/wrap/feast=1/walls=1/portals=1/poison=1/darkness=1/swap=1").standard());
}

// The stored replay with twists has leapt before its first checksum, so it does not show this.
TEST(SnakeTwists, KeepTheirChecksumFromBeforeTheFirstLeap) {
  EXPECT_EQ(World(plan_at("snake/garden/swap=1", 1)).checksum(), 2128063928U);
}

TEST(SnakeTwists, AreRefusedOutsideAGarden) {
  for (const char* mode : {"maze", "duel", "console"}) {
    auto setup = setup_of(mode, "'seed':1");
    setup.rules[kSwap] = 1;
    EXPECT_EQ(Snake::check(setup).value_or(Error{}).message(),
              "twists: only a garden can have them");
  }
}

}  // namespace
}  // namespace cellcade::testing
