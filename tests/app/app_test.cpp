// The flow from screen to screen, the clock, records, the URL and the commands.
#include "app/page.h"

namespace cellcade::testing {
namespace {

constexpr const char* kSnake = "{'game':'snake','mode':'console','seed':'1'}";

TEST(App, AGameThatOnlyMeetsTheContractGetsEverything) {
  Page page;
  page.click("Play Catch");
  page.click("Start");
  page.wait(1800);
  page.tap("ArrowLeft");
  EXPECT_TRUE(state_has(page.state(), "{'score':1,'basket':2,'ranked':true}"));
  for (int i = 0; i < 100 && !page.shows("Again"); ++i) page.wait(500);
  EXPECT_TRUE(page.shows("A star fell") && page.shows("New best!"));
  page.click("Games");
  EXPECT_TRUE(page.shows("Best "));
  EXPECT_NE(page.stored.find("replays:"), std::string::npos);
}

TEST(App, ARunWaitsForTheFirstPressAndUsesIt) {
  Page page({1280, 720}, kSnake);
  page.wait(3000);
  EXPECT_TRUE(state_has(page.state(), "{'time':0,'paused':true,'seed':1}"));
  EXPECT_TRUE(page.shows("Steer: W A S D"));
  page.tap("KeyA");
  page.wait(200);
  EXPECT_TRUE(state_has(page.state(), "{'paused':false,'body':[[14,10],[15,10],[15,11]]}"));
  EXPECT_EQ(page.events, "score start ");
}

TEST(App, ResumingByHandCountsDownASecond) {
  Page page({1280, 720}, kSnake);
  page.tap("Space");
  page.wait(100);
  page.tap("Space");
  page.wait(5000);
  page.frame(0);
  EXPECT_FALSE(page.app.wants_frame());
  page.click("Resume");
  page.wait(990);
  EXPECT_TRUE(state_has(page.state(), "{'time':100,'paused':true}"));
  page.wait(60);
  EXPECT_TRUE(state_has(page.state(), "{'time':150,'paused':false}"));
  EXPECT_EQ(page.events, "score start pause resume ");
}

TEST(App, PausingHidesOnlyARankedField) {
  Page page({1280, 720}, kSnake);
  page.tap("Enter");
  const auto characters = [&page] {
    return std::ranges::count_if(page.app.ui().all_shapes(),
                                 [](const Quad& it) { return it.glyph != Bitmap{}; });
  };
  const auto playing = characters();
  ASSERT_GT(playing, 100);
  page.tap("KeyP");
  EXPECT_EQ(characters(), 0);
  page.command("{'command':'input','control':'left'}");
  page.frame(0);
  EXPECT_EQ(characters(), playing);
}

TEST(App, AResultWaitsUntilGameKeysHaveBeenStill) {
  Page page({1280, 720}, kSnake);
  page.tap("Enter");
  page.wait(2200);
  EXPECT_TRUE(state_has(page.state(), "{'status':'lost'}"));
  page.wait(399);
  EXPECT_TRUE(page.key("ArrowUp", true));
  page.wait(599);
  EXPECT_FALSE(page.shows("Again"));
  page.wait(1);
  page.click("Again");
  EXPECT_TRUE(page.shows("Your first move starts the game."));
  page.tap("ArrowLeft");
  EXPECT_TRUE(state_has(page.state(), "{'status':'playing','time':0,'paused':false,'seed':1}"));
  EXPECT_EQ(page.events, "score start end start ");
}

TEST(App, SpeedScalesTimeAndSlowingIsPractice) {
  Page page({1280, 720}, "{'game':'tag','mode':'cga','speed':'400'}");
  page.tap("Enter");
  page.wait(500);
  EXPECT_TRUE(state_has(page.state(), "{'time':2000,'speed':400,'ranked':true}"));
  EXPECT_EQ(page.stored.find("settings:"), std::string::npos);
  page.click("Speed", 25);
  page.wait(400);
  page.click("Speed", 100);
  EXPECT_TRUE(state_has(page.state(), "{'time':2100,'ranked':false}"));
  page.tap("KeyQ");
  page.wait(400);
  EXPECT_TRUE(page.shows("A practice run"));
  EXPECT_NE(page.stored.find("settings:speed"), std::string::npos);
}

TEST(App, AnInputActsAtItsOwnTime) {
  for (const auto& [stamp, head] : {std::pair{"1195", "[14,10]"}, {"1205", "[15,9]"}}) {
    Page page({1280, 720}, kSnake);
    page.tap("Enter");
    page.wait(190);
    page.idle(25);
    page.send(concat("{'type':'key','code':'KeyA','down':true,'stamp':", stamp, "}"));
    EXPECT_NE(page.state().find(concat("\"body\":[", head)), std::string::npos) << stamp;
  }
}

TEST(App, LosingFocusPausesAPersonButNotAProgram) {
  Page page;
  page.command("{'command':'start','game':'bricks','mode':'console'}");
  page.command("{'command':'input','control':'+left'}");
  page.send("{'type':'release','pause':true}");
  page.wait(100);
  EXPECT_TRUE(state_has(page.state(), "{'paused':false,'paddle':{'x':8,'width':11}}"));
  page.tap("KeyD");
  page.send("{'type':'release','pause':true}");
  EXPECT_TRUE(state_has(page.state(), "{'paused':true}"));
}

TEST(App, TwoKeysCanHoldOneControl) {
  Page page({1280, 720}, "{'game':'bricks','mode':'console'}");
  page.key("KeyA", true);
  page.key("ArrowLeft", true);
  page.key("KeyA", false);
  page.wait(150);
  page.key("ArrowLeft", false);
  page.wait(150);
  EXPECT_TRUE(state_has(page.state(), "{'paddle':{'x':7,'width':11}}"));
}

TEST(Url, ABadValueGetsANoticeAndTheDefault) {
  Page page({1280, 720},
            "{'game':'Tetris','mode':'<b>','speed':'9','seed':'x','controls':'yes','other':'1'}");
  EXPECT_TRUE(state_has(page.state(), "{'game':'blocks','speed':100}"));
  const auto alert = std::ranges::find(page.twins(), Role::Alert, &Widget::role);
  ASSERT_NE(alert, page.twins().end());
  for (const char* part : {"mode: \"<b>\"", "speed: \"9\"", "seed: \"x\"", "controls: \"yes\""}) {
    EXPECT_NE(alert->name.find(part), std::string::npos) << part;
  }
  page.click("Dismiss");
  EXPECT_FALSE(page.shows("speed:"));
}

TEST(Url, TheDailySeedIsTheUtcDay) {
  EXPECT_TRUE(
      state_has(Page({1280, 720}, "{'game':'snake','seed':'Daily'}").state(), "{'seed':20812}"));
}

TEST(Commands, StartWithUntilPausesThereAndTheRestPlaysOnResume) {
  Page page;
  EXPECT_TRUE(state_has(
      page.command("{'command':'start','game':'snake','mode':'console','setup':{'food':[[0,0]]},"
                   "'inputs':[[100,'left'],[300,'down']],'until':200}"),
      "{'time':200,'paused':true,'ranked':false}"));
  page.command("{'command':'resume'}");
  page.wait(200);
  EXPECT_TRUE(state_has(page.state(), "{'body':[[14,11],[14,10],[15,10]]}"));
}

TEST(Commands, ABadOneChangesNothing) {
  Page page({1280, 720}, kSnake);
  const std::string before = page.state();
  EXPECT_EQ(page.command("{'command':'set','speed':200,'controls':'maybe'}"),
            "controls: \"maybe\" is not auto, on or off");
  EXPECT_EQ(page.command("{'command':'set','speed':401}"),
            "speed: \"401\" is not a whole number from 25 to 400");
  EXPECT_EQ(page.command("{'command':'start','game':'tag','seed':-1}"),
            "seed: must be a whole number from 0 to 4294967295");
  EXPECT_TRUE(page.command("{'command':'input','control':'jump'}")
                  .starts_with("control: \"jump\" is not a control"));
  EXPECT_TRUE(page.command("{'command':'fly'}").starts_with("command: \"fly\" is not one of"));
  EXPECT_EQ(page.command("null"), "command: is missing; it must be text in quotes");
  EXPECT_EQ(page.state(), before);
  EXPECT_EQ(page.stored, "");
}

TEST(Commands, ThoseThatNeedARunSaySo) {
  EXPECT_EQ(Page().command("{'command':'pause'}"), "pause: there is no run; start one first");
}

}  // namespace
}  // namespace cellcade::testing
