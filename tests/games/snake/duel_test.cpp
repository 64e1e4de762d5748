#include "table.h"

namespace cellcade::testing {
namespace {

using namespace snake;

std::string two_players(std::string_view rest) {
  return in_mode("duel", concat("'options':{'players':2},", rest));
}

// Two snakes face to face in the top row, with the food out of their way unless it is named.
std::string facing(std::string_view row, Tick until, std::string_view food = "") {
  return two_players(
      concat("'until':", until, ",'setup':{'board':['", row, "','.'],'food':[", food, "[0,1]]}"));
}

TEST(SnakeDuel, StartsFairlyAndEachSeatSteersItsOwnSnake) {
  EXPECT_TRUE(plays_to(two_players("'until':0"),
                       "{'body':[[5,12],[5,13],[5,14]],'rival':[[14,3],[14,2],[14,1]],'round':1}"));
  EXPECT_TRUE(plays_to(
      two_players("'until':200,'setup':{'food':[[0,0]]},'inputs':[[1,'right'],[1,'2:left']]"),
      "{'body':[[6,12],[5,12],[5,13]],'rival':[[13,3],[14,3],[14,2]]}"));
}

TEST(SnakeDuel, HeadToHeadTheLongerWinsAndEqualsDraw) {
  EXPECT_TRUE(plays_to(facing("..>...<..", 1700), "{'wins':[0,0],'round':2}"));
  EXPECT_TRUE(plays_to(facing("..>..<..", 1700), "{'wins':[0,0],'round':2}"));
  EXPECT_TRUE(plays_to(facing("..>...<..", 900, "[3,0],"), "{'wins':[1,0],'score':1}"));
  EXPECT_TRUE(plays_to(facing("..>..<..", 900, "[4,0],"), "{'wins':[0,1],'score':0}"));
}

TEST(SnakeDuel, TheOtherTailIsSafeUnlessItsSnakeEats) {
  const auto chase = [](const char* food) {
    return two_players(
        concat("'until':200,'setup':{'board':['..>...>...','.','.'],"
               "'body':[[4,1],[4,2]],'food':[",
               food, "]}"));
  };
  EXPECT_TRUE(plays_to(chase("[9,1]"), "{'wins':[0,0],'body':[[4,0],[4,1]]}"));
  EXPECT_TRUE(plays_to(chase("[7,0]"), "{'wins':[0,1]}"));
}

TEST(SnakeDuel, ThreeRoundsWinAndSevenDrawsEndIt) {
  EXPECT_TRUE(plays_to(facing("..>...#.<..", kMinute),
                       "{'status':'won','wins':[3,0],'round':3,'score':3}"));
  EXPECT_TRUE(plays_to(facing("..>.#...<..", kMinute), "{'status':'lost','wins':[0,3]}"));
  Table table(setup_of("duel",
                       "'setup':{'board':['..>.#.<..','.'],'food':[[0,1],[0,1],"
                       "[0,1],[0,1],[0,1],[0,1],[0,1]]}"));
  table.finish();
  EXPECT_EQ(table.state.round, 7);
  EXPECT_EQ(table.state.outcome, Outcome::Drawn);
}

TEST(SnakeDuel, AfterTwentySecondsTheTailsStay) {
  Table table(setup_of("duel", "'setup':{'food':[[0,0]]}"));
  const auto circle = [&table](int32_t steps) {
    for (int32_t i = 0; i < steps; ++i) {
      for (const uint8_t seat : {0, 1}) {
        const Cell heading = table.state.seats[seat].heading;
        table.press(control_of({-heading.y, heading.x}), seat);
      }
      table.step();
    }
  };
  circle(100);
  EXPECT_EQ(table.now, 20 * kSecond);
  EXPECT_EQ(table.body().length(), 3);
  circle(1);
  EXPECT_EQ(table.body(1).length(), 4);
  circle(1);
  EXPECT_EQ(table.state.seats[0].crash, Crash::Self);
}

}  // namespace
}  // namespace cellcade::testing
