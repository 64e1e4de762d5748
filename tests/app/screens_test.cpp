// The stack of screens, a game's page, the start of a run, the overlay and the result.
#include "app/page.h"
#include "app/play/goal_words.h"
#include "present/format.h"

namespace cellcade::testing {
namespace {

using ::testing::IsNotSubstring;
using ::testing::IsSubstring;

std::string last_place(Page& page) {
  const std::string all = page.heard("place");
  return all.substr(all.rfind("{'type'"));
}

std::string record_row(std::string_view table, int32_t score) {
  return concat(R"(records {"version":1,"date":1,"seed":0,"board":0,"ranked":true,"time":9000,)",
                R"("status":"lost","id":"r)", score, R"(","table":")", table, R"(","score":)",
                score, "}\n");
}

void play_to_the_result(Page& page, const char* key) {
  for (int32_t turn = 0; turn < 600 && !page.shows("Again"); ++turn) {
    page.tap(key);
    page.wait(700);
  }
}

TEST(Stack, EscAndBackEachCloseOneScreen) {
  Page page;
  page.tour({"Levels", "New level", "Tag arena", "Try"});
  EXPECT_PRED_FORMAT2(IsSubstring, "'depth':3,", last_place(page));
  page.send("{'type':'back','depth':2}");
  page.frame(0);
  EXPECT_TRUE(page.shows("Try")) << "Back from a trial comes to the editor";
  page.click("Details");
  for (const char* beneath : {"Try", "Your levels", "Play Snake", "Play Snake"}) {
    page.tap("Escape");
    EXPECT_TRUE(page.shows(beneath)) << beneath;
  }
  EXPECT_PRED_FORMAT2(IsSubstring, "'depth':0,", last_place(page));
}

TEST(Stack, LeaveGoesBackToTheGamesPageAndGamesGoesHome) {
  Page page;
  page.tour({"Tag modes", "Play Match", "Start", "Pause", "Leave"});
  EXPECT_TRUE(page.shows("Survival"));
  page.tour({"Play Match", "Games"});
  EXPECT_TRUE(page.shows("Records"));
}

TEST(GamePage, OpensOnTheModeThatItsCardShows) {
  Page page({1280, 720}, "{'game':'blocks','mode':'zen'}");
  page.tap("Space");
  page.wait(1000);
  page.tour({"Games", "Blocks modes"});
  EXPECT_EQ(page.find("Zen")->value, 1);
  EXPECT_TRUE(page.shows("Continue Blocks"));
}

TEST(SpeedChip, ShowsAsFewDigitsAsItCan) {
  EXPECT_EQ(join(" ", format_factor(100), format_factor(50), format_factor(125)).english(),
            "1× 0.5× 1.25×");
}

TEST(Address, AThemeOrASeedInItGivesWayToThePlayersChoice) {
  Page page({1280, 720}, "{'game':'tag','theme':'light','seed':'7'}");
  EXPECT_PRED_FORMAT2(IsNotSubstring, "'theme'", last_place(page));
  page.tour({"Pause", "Settings", "Look", "Theme: Dark", "Close"});
  EXPECT_PRED_FORMAT2(IsSubstring, "'theme']", last_place(page));
  page.tour({"Leave", "Play Snake"});
  EXPECT_PRED_FORMAT2(IsSubstring, "'seed']", last_place(page));
  EXPECT_PRED_FORMAT2(IsNotSubstring, R"("seed":7,)", page.state());
}

TEST(GamePage, GroupsTheClassicsLastAndChoosingAModeStartsNothing) {
  Page page;
  page.tour({"Blocks modes", "Sprint"});
  EXPECT_EQ(page.state(), "null");
  EXPECT_GT(page.find("DOS")->box.y, page.find("Versus")->box.y);
  page.click("Play Sprint");
  EXPECT_TRUE(state_has(page.state(), "{'mode':'sprint','time':0}"));
}

TEST(GamePage, OpensTheLevelsThatWereReachedAndMakesItsPicturesAFewAtATime) {
  Disk disk = disk_from(R"(settings {"id":"reached.bricks.campaign.3","version":1,"value":"yes"})");
  Page page({.disk = &disk});
  page.click("Bricks modes");
  const size_t at_first = page.shapes();
  page.wait(2000);
  EXPECT_GT(page.shapes(), at_first + 500);
  EXPECT_FALSE(page.app.wants_frame());
  EXPECT_TRUE(page.find("Level 4")->disabled && page.find("Level 30") != nullptr);
  page.tour({"Level 3", "Level 4", "Play Level 3"});
  EXPECT_TRUE(state_has(page.state(), "{'level':3}"));
}

TEST(GamePage, AnotherLevelDoesNotBlankTheBest) {
  Disk disk = disk_from(record_row("blocks/marathon", 1340));
  Page page({.disk = &disk});
  page.tour({"Blocks modes", "Level: 5"});
  EXPECT_TRUE(page.shows("Best 1,340 · Level 1"));
  page.click("Games");
  EXPECT_TRUE(page.shows("Best 1,340"));
}

TEST(GamePage, APhoneOffersTwoPlayers) {
  Disk disk = disk_from(R"(settings {"id":"option.tag.match.players","version":1,"value":"2"})");
  Page page({.size = {390, 844}, .disk = &disk, .touch = true});
  page.click("Tag modes");
  EXPECT_EQ(page.find("Players: 2")->value, 1);
}

TEST(Start, SnakeWaitsForAMoveAndTakesASwipeAsOne) {
  Page page({390, 844}, "{'game':'snake','controls':'on'}");
  EXPECT_TRUE(page.find("Start") == nullptr && page.find(Role::Playfield)->first);
  page.drag({5, 5}, {1, 5}, {10, 10});
  page.wait(250);
  EXPECT_TRUE(state_has(page.state(), "{'paused':false,'time':250}"));
  EXPECT_EQ(page.app.session()->replay().inputs.size(), 2U);
  page.wait(5000);
  page.click("Again");
  page.wait(5000);
  EXPECT_TRUE(state_has(page.state(), "{'status':'playing','time':0}"));
}

TEST(Start, EveryModeStatesItsGoalAndNoMoreThanThreeControls) {
  for (const Plan& plan : every_mode()) {
    const Page page({1280, 720},
                    concat("{'game':'", plan.info().id, "','mode':'", plan.mode->id, "'}"));
    const std::string summary = summary_of(plan).english();
    EXPECT_NE(page.find(summary), nullptr) << plan.mode->id;
    const auto is_hint = [&](const Widget& it) {
      return it.name.find(": ") != std::string::npos && it.name != summary;
    };
    const auto hints = std::ranges::count_if(page.twins(), is_hint);
    EXPECT_TRUE(hints >= 1 && hints <= 3) << plan.mode->id;
  }
}

TEST(Start, TheWholeKeyListIsInThePauseMenu) {
  Page page({1280, 720}, "{'game':'blocks'}");
  EXPECT_FALSE(page.shows("Mute"));
  page.click("Pause");
  EXPECT_TRUE(page.shows("Mute: M") && page.shows("Hold: ") && page.shows("Pause: P Esc"));
}

TEST(Overlay, PracticeIsMarkedBySpeedOrByRewindForAsLongAsItLasts) {
  Page page({320, 400}, "{'game':'tag','mode':'cga','speed':'50'}");
  EXPECT_TRUE(page.shows("At 50% speed, this run is practice") && page.find("Practice"));
  page.command("{'command':'set','speed':100}");
  page.tap("Enter");
  page.wait(4000);
  EXPECT_FALSE(page.shows("Practice"));
  page.tap("Backspace");
  page.wait(3000);
  EXPECT_TRUE(page.find("Practice"));
  EXPECT_PRED_FORMAT2(IsSubstring, "A practice run sets no record.", page.heard("say"));
}

TEST(Overlay, TheSpeedChipOpensTheSliderAndTheRunGoesOnAfterwards) {
  Page page({320, 400}, "{'game':'tag','mode':'cga'}");
  page.tap("Enter");
  page.click("Speed 100%");
  page.click("Speed", 200);
  page.click("Close");
  page.wait(1100);
  EXPECT_TRUE(state_has(page.state(), "{'time':200,'paused':false}"));
}

TEST(Overlay, TrainingFiguresAreASettingThatIsOnInSprintAlone) {
  Page page;
  const auto shown_in = [&](std::string_view mode) {
    page.command(concat("{'command':'start','game':'blocks','mode':'", mode, "'}"));
    return page.shows("Pieces/s");
  };
  EXPECT_TRUE(shown_in("sprint") && !shown_in("marathon"));
  page.tour({"Pause", "Settings", "Training figures: On"});
  EXPECT_TRUE(shown_in("marathon"));
  page.tour({"Pause", "Settings", "Training figures: Off"});
  EXPECT_FALSE(shown_in("sprint"));
}

TEST(Overlay, MutingShowsASignThatGoesByItself) {
  Page page;
  page.click("Settings");
  page.tap("KeyM");
  EXPECT_TRUE(page.find("Sound: Off") && page.app.wants_frame());
  page.wait(1600);
  EXPECT_FALSE(page.find("Sound: Off") || page.app.wants_frame());
}

TEST(Overlay, TwoPeopleEachHaveTheirFigure) {
  const Page page({390, 844}, "{'game':'blocks','mode':'versus','players':'2'}");
  EXPECT_TRUE(page.shows("P1 · ") && page.shows("P2 · "));
}

TEST(Result, AScoreOfNothingIsNoBest) {
  Page page({1280, 720}, "{'game':'snake','mode':'console','seed':'1'}");
  page.tap("Enter");
  page.wait(3000);
  EXPECT_TRUE(page.shows("Again") && !page.shows("New best"));
}

TEST(Result, ABestOnAnotherLevelNamesItAndALesserRunGetsAGoal) {
  Disk disk = disk_from(record_row("blocks/marathon", 1340));
  Page page({.parameters = "{'game':'blocks','level':'5'}", .disk = &disk});
  play_to_the_result(page, "Space");
  EXPECT_TRUE(page.shows("New best for Level 5!"));
  page.command("{'command':'start','game':'blocks'}");
  play_to_the_result(page, "Space");
  EXPECT_TRUE(page.find("Best 1,340") && page.find("Next goal: Bronze, Score 5,000"));
}

TEST(Result, GoingOnFromALaterLevelIsRemembered) {
  Disk disk = disk_from(R"(settings {"id":"reached.snake.maze.2","version":1,"value":"yes"})");
  Page page({.disk = &disk});
  cellcade::Run run(Plan::of(catalog()[1], catalog()[1].info->modes[2], 1));
  run.seat_bot({});
  while (run.world().status().reached < 2) run.advance_to(run.time() + kSecond);
  page.send_text("open", encode_replay(run.replay()));
  page.click("Position", run.time() + kSecond);
  page.click("Take over");
  play_to_the_result(page, "KeyG");
  page.tour({"Go on from level 2", "Games", "Snake modes", "Maze"});
  EXPECT_EQ(page.find("Level 2")->value, 1);
}

TEST(Result, ASlowedRaceIsNoPlainWin) {
  Page page({1280, 720}, "{'speed':'50'}");
  page.send_text(
      "open",
      encode_replay(
          play(*scenario_from("{'game':'tag','mode':'cga','inputs':[[2000,'end']]}")).replay()));
  page.tour({"Beat this", "Start"});
  page.wait(7000);
  page.tap("KeyQ");
  page.wait(500);
  EXPECT_TRUE(page.shows("You passed the ghost, but only in practice."));
}

TEST(SharedLevel, ShowsItsOwnNameAndNotTheBuiltInLevelsBest) {
  Disk disk = disk_from(record_row("bricks/campaign", 777));
  Page page({.disk = &disk});
  page.send_text("open", "cellcade-level 1 bricks\nname: My wall\n####\n....\n....\n....\n....\n");
  EXPECT_TRUE(page.find("My wall") && page.find("Best –"));
  page.tour({"Start", "Pause"});
  EXPECT_TRUE(page.find("My wall"));
}

TEST(Sharing, OneTapHandsTheLinkOver) {
  for (const auto& [boot, way] : {std::pair{"", "copy"}, {",'canShare':true", "send"}}) {
    Page page({.parameters = "{'game':'tag'}", .boot = boot});
    page.tour({"Start", "Pause", "Share"});
    EXPECT_PRED_FORMAT2(IsSubstring, concat("'way':'", way, "','text':'https://"),
                        page.heard("share"));
  }
}

TEST(Settings, ATouchScreenHasItsTabFirstAndHandlingCanBeReset) {
  Page page(Cell{390, 844});
  page.send("{'type':'touched'}");
  page.click("Settings");
  EXPECT_EQ(page.find(Role::Tab)->name, "Touch");
  page.tour({"Game", "Handling"});
  EXPECT_TRUE(page.shows("0 is instant. The defaults are 167 ms"));
  page.click("Delay (DAS)", 40);
  page.click("Reset to the defaults");
  EXPECT_EQ(page.find("Delay (DAS)")->value, 167);
}

}  // namespace
}  // namespace cellcade::testing
