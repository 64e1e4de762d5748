// Garden and wrap, and what all the modern modes share with the console.
#include "table.h"

namespace cellcade::testing {
namespace {

using namespace snake;

// Plays the console's stored case of this name in another mode.
void expect_case(std::string_view name, std::string_view mode) {
  const std::string text = read_test_file("cases/pitfalls.jsonl");
  std::string_view rest = std::string_view(text).substr(text.find(concat("snake-", name)));
  std::string line(take_until(rest, '\n'));
  line.replace(line.find("console"), 7, mode);
  const size_t scenario = line.find("{\"game\"");
  const size_t expect = line.find(",\"expect\":");
  EXPECT_TRUE(plays_to(line.substr(scenario, expect - scenario),
                       line.substr(expect + 10, line.size() - expect - 11)))
      << name << " in " << mode;
}

TEST(SnakeModern, PassesTheConsoleCasesThatFitEachMode) {
  for (const char* mode : {"garden", "wrap", "maze", "duel"}) {
    for (const char* name : {"two-quick-turns", "reverse-is-dropped", "follows-its-tail"}) {
      expect_case(name, mode);
    }
  }
  for (const char* mode : {"garden", "wrap", "maze"}) {
    for (const char* name : {"fills-the-field", "quickens-at-seven"}) expect_case(name, mode);
  }
  for (const char* mode : {"garden", "maze"}) expect_case("hits-the-wall", mode);
}

TEST(SnakeModern, ADoubleTurnSurvivesAnyTiming) {
  for (const Tick first : {1, 100, 199, 200}) {
    for (const Tick gap : {0, 1, 16, 99, 199}) {
      EXPECT_TRUE(
          plays_to(in_mode("garden", concat("'setup':{'food':[[0,0]]},'until':400,'inputs':[[",
                                            first, ",'+left'],[", first + gap, ",'+down']]")),
                   "{'body':[[7,11],[7,10],[8,10]]}"))
          << first << " " << gap;
    }
  }
}

TEST(SnakeGarden, IsTheDefaultAndHasThreeSizes) {
  EXPECT_TRUE(plays_to("{'game':'snake'}",
                       "{'mode':'garden','width':16,'height':14,'body':[[8,10],[8,11],[8,12]],"
                       "'bonus':null,'rival':[],'wins':[],'level':0,'round':0}"));
  EXPECT_TRUE(plays_to(in_mode("garden", "'options':{'size':1}"), "{'width':12,'height':10}"));
  EXPECT_TRUE(plays_to(in_mode("wrap", "'options':{'size':3}"), "{'width':22,'height':18}"));
}

TEST(SnakeGarden, QuickensGently) {
  Table table(setup_of("garden", "'options':{'size':1}"), {{}});
  std::vector<Tick> by_length(121);
  for (; table.playing(); table.step()) by_length[table.body().length()] = table.state.step_ms;
  EXPECT_EQ(by_length[3], 200);
  EXPECT_EQ(by_length[15], 150);
  EXPECT_EQ(by_length[39], 125);
  for (int32_t length = 4; length < 120; ++length) {
    const Tick gain = by_length[length - 1] - by_length[length];
    EXPECT_TRUE(gain >= 0 && gain <= 8) << length;
  }
}

Table after_five_foods() {
  Table table(setup_of("wrap", "'setup':{'food':[[8,9],[8,8],[8,7],[8,6],[8,5],[0,0]]}"));
  for (int32_t i = 0; i < 5; ++i) {
    EXPECT_TRUE(table.state.bonus.empty());
    table.step();
  }
  return table;
}

TEST(SnakeGarden, EveryFifthFoodBringsAStarWorthFiveThatAddsNoLength) {
  Table table = after_five_foods();
  ASSERT_FALSE(table.state.bonus.empty());
  table.state.bonus[0].cell = {8, 4};
  table.step();
  EXPECT_EQ(table.state.score, 13);
  EXPECT_EQ(table.body().length(), 8);
  EXPECT_TRUE(table.state.bonus.empty());
  EXPECT_EQ(table.events[0].value, 5);
}

TEST(SnakeGarden, AStarLastsAsManyStepsAsTheFieldIsWideAndHigh) {
  Table table = after_five_foods();
  table.state.bonus[0].cell = {1, 1};
  int32_t steps = 0;
  for (; !table.state.bonus.empty() && table.playing(); ++steps) table.step();
  EXPECT_EQ(steps, 30);
  EXPECT_EQ(table.state.score, 8);
}

TEST(SnakeWrap, ComesInAtTheOppositeEdge) {
  for (const auto& [body, after] :
       std::vector<std::pair<const char*, const char*>>{{"[[0,3],[1,3]]", "[[15,3],[0,3]]"},
                                                        {"[[15,3],[14,3]]", "[[0,3],[15,3]]"},
                                                        {"[[3,0],[3,1]]", "[[3,13],[3,0]]"},
                                                        {"[[3,13],[3,12]]", "[[3,0],[3,13]]"},
                                                        {"[[0,3],[15,3]]", "[[1,3],[0,3]]"}}) {
    EXPECT_TRUE(
        plays_to(in_mode("wrap", concat("'until':200,'setup':{'food':[[9,9]],'body':", body, "}")),
                 concat("{'body':", after, "}")));
  }
  EXPECT_TRUE(
      plays_to(in_mode("wrap", "'until':900,'setup':{'board':['#..>.','.'],'food':[[0,1]]}"),
               "{'status':'lost','time':400}"));
}

TEST(SnakeFood, IsNeverOnASnakeOrAWallUpToAFullField) {
  for (uint32_t seed = 0; seed < seed_count(3); ++seed) {
    for (const char* mode : {"garden", "wrap"}) {
      Table table(setup_of(mode, concat("'options':{'size':1},'seed':", seed)), {{}});
      for (; table.playing(); table.step()) ASSERT_TRUE(is_sound(table.state)) << mode << seed;
      EXPECT_EQ(table.body().length(), 120);
    }
    Table maze(setup_of("maze", concat("'options':{'level':12},'seed':", seed)), {{}});
    for (; maze.playing(); maze.step()) ASSERT_TRUE(is_sound(maze.state)) << seed;
    Table duel(setup_of("duel", concat("'seed':", seed)), {{0, 2}, {1, 1}});
    for (; duel.playing(); duel.step()) ASSERT_TRUE(is_sound(duel.state)) << seed;
  }
}

TEST(SnakeFood, ReachesEachOfTheLastFreeCellsAmongWalls) {
  // Of 100 cells, a wall takes the top row and the snake all the rest but three.
  std::string rows = "'##########'";
  std::string body;
  for (int32_t y = 1; y < 10; ++y) rows += ",'..........'";
  for (int32_t i = 13; i < 100; ++i) {
    body += concat(i == 13 ? "[" : ",[", i / 10 % 2 == 1 ? i % 10 : 9 - i % 10, ",", i / 10, "]");
  }
  auto setup = setup_of("garden", concat("'setup':{'board':[", rows, "],'body':[", body, "]}"));
  std::array<int32_t, 3> counts{};
  for (setup.seed = 0; setup.seed < 90; ++setup.seed) {
    const Cell food = Snake::start(setup).food[0].cell;
    ASSERT_TRUE(food.y == 1 && food.x < 3) << setup.seed;
    ++counts[food.x];
  }
  EXPECT_GT(std::ranges::min(counts), 15);
}

TEST(SnakeSetup, NamesWhatIsWrongWithAModernBoard) {
  const auto verdict = [](std::string_view mode, std::string_view rows) {
    return refusal(in_mode(mode, concat("'setup':{'board':[", rows, "]}")));
  };
  EXPECT_EQ(verdict("garden", "'..x.'"),
            "setup.board[0]: \"X\" in column 3 is not one of .#@^V<>1234");
  EXPECT_EQ(verdict("console", "'..>.'"), "setup.board[0]: \">\" in column 3 is not one of .#@");
  EXPECT_EQ(verdict("maze", "'....2'"), "setup.board: portal 2 needs two ends and has 1");
  EXPECT_EQ(verdict("wrap", "'..>..@..'"), "setup.board: has more than one of @^V<>");
  EXPECT_EQ(verdict("duel", "'..>..@..<..'"), "setup.board: has more than two of @^V<>");
  EXPECT_EQ(verdict("garden", "'.>..'"),
            "setup.board: the snake needs four open cells in a line to start");
  EXPECT_EQ(verdict("duel", "'......'"),
            "setup.board: the second snake needs four open cells in a line to start");
  EXPECT_EQ(verdict("garden", concat("'", std::string(65, '.'), "'")),
            "setup.board: the picture is 65 by 1, and the largest is 64 by 64");
}

}  // namespace
}  // namespace cellcade::testing
