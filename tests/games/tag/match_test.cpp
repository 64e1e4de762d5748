#include "smooth.h"

namespace cellcade::testing {
namespace {

// Two people, so that no bot moves the second runner.
std::string duo(std::string_view board, std::string_view inputs, Tick until) {
  return tag_scenario("match", concat("'options':{'players':2},'setup':{'board':[", board,
                                      "]},'inputs':[", inputs, "],'until':", until));
}

// The second runner is walled in; the first starts at (2.5, 2.5).
::testing::AssertionResult ends_at(std::string_view inputs, Tick until, std::string_view at) {
  return plays_to(duo("'C#..................','##','..P','.','..#.#','...','.'", inputs, until),
                  concat("{'runners':[[", at, "],[0.5,0.5]]}"));
}

bool shows(std::string_view scenario, std::string_view text) {
  const cellcade::Run run = play(*scenario_from(scenario));
  Scene scene;
  run.world().draw(scene);
  return std::ranges::count(scene.words(), text,
                            [](const Words& words) { return words.text.english(); }) > 0;
}

TEST(TagMatch, IsTheDefaultAndStartsWithTheComputerAsIt) {
  EXPECT_TRUE(plays_to("{'game':'tag','seed':1}",
                       "{'mode':'match','width':17,'height':13,'runners':[[2.5,6.5],[14.5,6.5]],"
                       "'it':1,'scores':[0,0]}"));
}

TEST(TagMatch, TwoPeopleTossForIt) {
  EXPECT_TRUE(plays_to("{'game':'tag','seed':2,'options':{'players':2}}", "{'it':1}"));
  EXPECT_TRUE(plays_to("{'game':'tag','seed':3,'options':{'players':2}}", "{'it':0}"));
}

TEST(TagRunning, IsFiveCellsASecondWhileAKeyIsHeld) {
  EXPECT_TRUE(ends_at("[1,'+right']", 1000, "7.5,2.5"));
  EXPECT_TRUE(ends_at("[1,'+right'],[201,'-right']", 1000, "3.5,2.5"));
  EXPECT_TRUE(ends_at("[1,'right']", 1000, "2.7,2.5"));
}

TEST(TagRunning, ADiagonalIsNoFaster) {
  EXPECT_TRUE(ends_at("[1,'+right'],[1,'+up']", 400, "3.914,1.086"));
}

TEST(TagRunning, TheLaterOfTwoOppositeKeysWins) {
  EXPECT_TRUE(ends_at("[1,'+right'],[401,'+left']", 500, "4,2.5"));
  EXPECT_TRUE(ends_at("[1,'+right'],[401,'+left'],[501,'-left']", 600, "4.5,2.5"));
}

TEST(TagRunning, StopsAtAWallAndAtTheEdge) {
  EXPECT_TRUE(ends_at("[1,'+down']", 2000, "2.5,3.595"));
  EXPECT_TRUE(ends_at("[1,'+left']", 2000, "0.4,2.5"));
}

TEST(TagRunning, SlidesAlongAWallAtFullSpeed) {
  EXPECT_TRUE(ends_at("[1,'+up'],[1001,'+right']", 2000, "7.5,0.4"));
}

TEST(TagRunning, SlipsRoundACornerIntoANarrowPassage) {
  EXPECT_TRUE(ends_at("[1,'+right'],[81,'-right'],[81,'+down']", 2000, "3.4,6.595"));
  EXPECT_TRUE(ends_at("[1,'+right'],[321,'-right'],[321,'+down']", 2000, "3.595,6.595"));
}

TEST(TagDash, WinsACellAndAHalfAndThenCoolsDown) {
  EXPECT_TRUE(ends_at("[1,'+right'],[1,'dash']", 1000, "9.04,2.5"));
  EXPECT_TRUE(ends_at("[1,'+right'],[1,'dash'],[500,'dash']", 1000, "9.04,2.5"));
  EXPECT_TRUE(ends_at("[1,'right'],[1,'dash'],[2350,'dash']", 3000, "5.14,2.5"));
  EXPECT_TRUE(ends_at("[1,'right'],[1,'dash'],[2351,'dash']", 3000, "7.78,2.5"));
}

TEST(TagDash, IsNotSpentByThePressThatStartsTheGame) {
  EXPECT_TRUE(plays_to(duo("'P..C'", "[0,'dash']", 500), "{'dashReadyAt':[0,0]}"));
}

constexpr std::string_view kLane = "'P.......C'";

TEST(TagMatch, ItIsALittleFasterAndTagsWithinReach) {
  EXPECT_TRUE(plays_to(duo(kLane, "[1,'+2:left']", 1000), "{'runners':[[0.5,0.5],[2.9,0.5]]}"));
  EXPECT_TRUE(plays_to(duo(kLane, "[1,'+2:left']", 1276), "{'it':1}"));
  EXPECT_TRUE(plays_to(duo(kLane, "[1,'+2:left']", 1277), "{'it':0}"));
}

TEST(TagMatch, TheNewItStandsForASecondAndCannotTagForLonger) {
  constexpr std::string_view kInputs =
      "[1,'+2:left'],[1278,'-2:left'],[1278,'+right'],[1500,'dash']";
  EXPECT_TRUE(plays_to(duo(kLane, kInputs, 2277), "{'runners':[[0.5,0.5],[1.348,0.5]]}"));
  EXPECT_TRUE(plays_to(duo(kLane, kInputs, 2377), "{'runners':[[1.06,0.5],[1.348,0.5]]}"));
  EXPECT_TRUE(plays_to(duo(kLane, "[1,'+2:left']", 2777), "{'it':0}"));
  EXPECT_TRUE(plays_to(duo(kLane, "[1,'+2:left']", 2778), "{'it':1}"));
}

TEST(TagMatch, NoTagPassesThroughTheJointOfTwoWalls) {
  EXPECT_TRUE(plays_to(duo("'P#','#C'", "[1,'+right'],[1,'+down'],[1,'+2:left'],[1,'+2:up']", 1000),
                       "{'it':1}"));
}

TEST(TagMatch, WhoeverIsFreeScoresForNinetySeconds) {
  EXPECT_TRUE(plays_to(duo(kLane, "", 89999), "{'status':'playing','scores':[89,0]}"));
  EXPECT_TRUE(plays_to(duo(kLane, "", kHour), "{'status':'won','time':90000,'score':90}"));
  EXPECT_TRUE(plays_to(duo(kLane, "[1,'+2:left'],[1278,'+2:right']", kHour),
                       "{'status':'lost','scores':[1,88]}"));
}

TEST(TagMatch, ATieGoesToWhoeverIsFreeAtTheEnd) {
  EXPECT_TRUE(plays_to(duo(kLane, "[43724,'+2:left'],[45001,'+2:right']", kHour),
                       "{'status':'lost','scores':[45,45],'it':0}"));
}

TEST(TagMatch, SaysInWordsWhoIsItAndHowLongIsLeft) {
  EXPECT_TRUE(shows(duo(kLane, "", 30500), "P2 is it"));
  EXPECT_TRUE(shows(duo(kLane, "", 82500), "8")) << "the last seconds are counted on the field";
  const auto solo = [](Tick until) {
    return tag_scenario("match", concat("'setup':{'board':['P.C']},'until':", until));
  };
  EXPECT_TRUE(shows(solo(0), "YOU"));
  EXPECT_TRUE(shows(solo(1000), "You're it!"));
  EXPECT_FALSE(shows(solo(1000), "YOU")) << "the free runner is the computer";
}

TEST(TagSetup, ASmoothPictureIsAtMost48By32) {
  const auto wide = [](size_t width) {
    return tag_scenario("match", concat("'setup':{'board':['", std::string(width, '.'), "']}"));
  };
  EXPECT_EQ(refusal(wide(48)), "accepted");
  EXPECT_EQ(refusal(wide(49)), "setup.board: the picture is 49 by 1, and the largest is 48 by 32");
  EXPECT_EQ(refusal(wide(1)), "setup.board: needs an open cell for each runner");
}

}  // namespace
}  // namespace cellcade::testing
