// Saved runs and records, across visits and tabs.
#include "app/page.h"

namespace cellcade::testing {
namespace {

constexpr const char* kTag = "{'game':'tag','mode':'cga'}";

int32_t time_in(std::string_view state) {
  JsonDocument document(state);
  return static_cast<int32_t>(document.root()["time"].number());
}

// In CGA tag a runner who stands still scores a point a second at first.
void score_in_tag(Page& page, int32_t points) {
  page.command("{'command':'start','game':'tag','mode':'cga'}");
  page.wait(points * kSecond);
  page.tap("KeyQ");
  page.wait(400);
}

class Resume : public ::testing::TestWithParam<Plan> {};

TEST_P(Resume, AfterACrashTheRunIsPausedAtMostASecondBehindAndPlaysOn) {
  const Plan& plan = GetParam();
  const std::string address =
      concat("{'game':'", plan.info().id, "','mode':'", plan.mode->id, "'}");
  Disk disk;
  Page page({.size = {320, 400}, .parameters = address, .disk = &disk});
  page.command("{'command':'resume'}");
  std::map<Tick, std::string> states;
  for (int32_t step = 0; step < 14; ++step) {
    page.key(step < 6 ? "ArrowLeft" : "ArrowUp", step % 3 != 2 && step < 12);
    page.wait(100);
    states[time_in(page.state())] = page.state();
  }
  ASSERT_TRUE(state_has(page.state(), "{'status':'playing','time':1400}"));

  Page again({.size = {320, 400}, .parameters = address, .disk = &disk});
  const Tick time = time_in(again.state());
  ASSERT_GE(time, 400);
  const std::string expected = states[time].substr(0, states[time].find(",\"paused\"")) + "}";
  EXPECT_TRUE(state_has(again.state(), expected));
  EXPECT_TRUE(state_has(again.state(), concat("{'paused':true,'ranked':",
                                              GetParam().mode->sandbox ? "false}" : "true}")));
  again.click("Resume");
  // Only a game in real time counts down first.
  again.wait(plan.mode->turn_based ? 100 : 1100);
  EXPECT_EQ(time_in(again.state()), time + 100);
  EXPECT_EQ(rows_in(disk, "records"), 1);
  again.command(concat("{'command':'replay','load':", again.command("{'command':'replay'}"), "}"));
  EXPECT_TRUE(state_has(again.state(), "{'watching':true}"));
}

INSTANTIATE_TEST_SUITE_P(EveryMode, Resume, ::testing::ValuesIn(every_mode()),
                         ::testing::PrintToStringParamName());

TEST(Saves, TheHomeCardContinuesAndAnAddressThatDoesNotFitStartsAfresh) {
  Disk disk;
  Page page({.parameters = "{'game':'snake','mode':'wrap','size':'3'}", .disk = &disk});
  page.tap("Enter");
  page.wait(700);
  page.click("Games");
  for (const char* address : {"{'game':'snake'}", "{'game':'snake','mode':'wrap'}"}) {
    EXPECT_EQ(time_in(Page({.parameters = address, .disk = &disk}).state()), 700) << address;
  }
  for (const char* address : {"{'game':'snake','mode':'garden'}", "{'game':'snake','seed':'4'}",
                              "{'game':'snake','mode':'wrap','size':'1'}"}) {
    EXPECT_EQ(time_in(Page({.parameters = address, .disk = &disk}).state()), 0) << address;
  }
  Page home({.disk = &disk});
  home.click("Continue Snake");
  home.wait(1050);
  EXPECT_TRUE(state_has(home.state(), "{'time':750,'mode':'wrap','width':22}"));
}

TEST(Saves, EachModeKeepsItsOwnAndOffersItBeforeTheFirstPress) {
  Page page;
  for (const char* mode : {"Zen", "DOS", "Zen"}) {
    if (page.shows("Games")) page.click("Games");
    page.click("Blocks modes");
    page.click(mode);
    if (page.shows("Continue")) break;
    page.click("Play");
    page.click("Start");
    page.wait(300);
  }
  const std::string_view warning = "A new run takes the place of your unfinished one.";
  EXPECT_TRUE(page.shows(warning));
  page.click("New run");
  EXPECT_TRUE(page.shows(warning));
  page.click("Continue");
  EXPECT_TRUE(state_has(page.state(), "{'mode':'zen','time':300}"));
}

TEST(Saves, TwoTabsThatGoOnWithOneRunEachKeepTheirOwn) {
  Disk disk;
  Page first({.parameters = "{'game':'blocks','mode':'zen'}", .disk = &disk});
  first.tap("Enter");
  first.wait(1000);
  Page second({.parameters = "{'game':'blocks'}", .disk = &disk});
  first.wait(2000);
  second.command("{'command':'resume'}");
  second.wait(500);
  second.tap("Escape");
  Page third({.disk = &disk});
  for (const char* button : {"Records", "Latest"}) third.click(button);
  EXPECT_TRUE(third.shows("0, 0:03 · Unfinished") && third.shows("0, 0:01 · Unfinished"));
}

TEST(Saves, ALongLogIsAppendedAndUndoIsKept) {
  Disk disk;
  Page page({.size = {320, 400}, .parameters = "{'game':'blocks','mode':'zen'}", .disk = &disk});
  for (int32_t i = 0; i < 400; ++i) {
    page.tap(i % 100 == 0 ? "Space" : "KeyX");
    page.idle(100);
  }
  int32_t whole_writes = 0;
  for (std::string_view rest = page.stored; !rest.empty();) {
    whole_writes += take_until(rest, ' ').starts_with("replays") ? 1 : 0;
  }
  EXPECT_EQ(whole_writes, 2);
  EXPECT_TRUE(state_has(Page({.parameters = "{'game':'blocks'}", .disk = &disk}).state(),
                        "{'time':39000,'pieces':4}"));
  page.tap("KeyU");
  EXPECT_TRUE(state_has(Page({.parameters = "{'game':'blocks'}", .disk = &disk}).state(),
                        "{'pieces':3,'ranked':false}"));
}

TEST(Saves, AFalseStartLeavesNoRecordButALongerRunDoes) {
  Disk disk;
  Page page({.size = {320, 400}, .parameters = "{'game':'snake','mode':'wrap'}", .disk = &disk});
  page.tap("Enter");
  page.wait(2000);
  page.tap("KeyR");
  EXPECT_EQ(rows_in(disk, "records"), 1);
  page.wait(10'000);
  page.tap("KeyR");
  EXPECT_EQ(rows_in(disk, "records"), 2);
}

TEST(Records, ListTheTenBestAndLatestAndKeepOnlyTheirReplays) {
  Disk disk;
  Page page({.size = {1280, 720}, .disk = &disk});
  for (int32_t run = 0; run < 24; ++run) score_in_tag(page, run < 12 ? 2 + run % 2 : 1);
  EXPECT_EQ(rows_in(disk, "records"), 24);
  EXPECT_EQ(rows_in(disk, "replays"), 20);
  Page again({.disk = &disk});
  again.tour({"Records", "Best"});
  EXPECT_TRUE(again.shows("1. 3, 0:03, 25 Dec 2026 00:00") && again.shows("6. 3") &&
              again.shows("10. 2"));
  EXPECT_FALSE(again.shows("11."));
  again.click("Progress");
  EXPECT_TRUE(again.shows("Runs 24") && again.shows("Played 42 s") &&
              again.shows("Latest scores, best 3"));
  for (const char* button : {"Best", "1."}) again.click(button);
  EXPECT_TRUE(again.shows("You 3"));
  again.click("Watch");
  again.wait(4000);
  EXPECT_TRUE(state_has(again.state(), "{'watching':true,'score':3,'status':'won'}"));
}

TEST(Records, PracticeIsMarkedAndNeverDisplacesABest) {
  Page page;
  score_in_tag(page, 1);
  page.click("Rewind");
  page.wait(4000);
  EXPECT_TRUE(state_has(page.state(), "{'time':3000,'score':3,'ranked':false}"));
  page.tap("KeyQ");
  page.wait(400);
  page.click("Games");
  EXPECT_TRUE(page.shows("Play Tag"));
  page.tour({"Records", "Best"});
  EXPECT_TRUE(page.shows("1. 1,"));
  EXPECT_FALSE(page.shows("2."));
  page.click("Latest");
  EXPECT_TRUE(page.shows("3, 0:03 · Practice"));
}

// This file stands for what players have stored, and is never made again.
TEST(Storage, RowsOfVersionOneOpenWhole) {
  Disk disk = disk_from(read_test_file("stored/export-1.txt"));
  Page page({.disk = &disk});
  EXPECT_FALSE(page.shows("Some stored data"));
  EXPECT_TRUE(page.find("Today's challenge #1"))
      << "its daily is unfinished, so there is no streak";
  for (const char* button :
       {"Records", "Best", "Mode", "Tag · CGA", "1. 3, 0:03, 25 Dec 2026 12:39", "Watch"})
    page.click(button);
  EXPECT_TRUE(state_has(page.state(), "{'watching':true,'seed':2153230557}"));
  for (int32_t sheets = 0; sheets < 3; ++sheets) page.click("Close");
  page.click("Levels");
  EXPECT_TRUE(page.shows("Play level Двор"));
  page.click("Close");
  page.click("Continue Blocks");
  EXPECT_TRUE(state_has(
      page.state(),
      "{'mode':'sprint','seed':20812,'time':12000,'pieces':3,'ranked':true,'speed':200}"));
}

TEST(Storage, DamagedAndNewerRowsAreSetAsideUntouched) {
  Disk disk;
  {
    Page page({.parameters = kTag, .disk = &disk});
    score_in_tag(page, 2);
    page.command("{'command':'start','game':'snake'}");
  }
  const auto save = std::prev(disk.end());
  ASSERT_TRUE(save->first.starts_with("replays/"));
  save->second.replace(save->second.size() - 8, 1, "!");
  disk["records/newer"] = R"({"id":"newer","version":2,"table":"tag/cga","score":9000})";
  disk["records/odd"] = R"({"id":"odd","version":1,"table":7,"score":"many"})";
  disk["levels/deep"] = std::string(40, '[') + std::string(40, ']');
  disk["settings/speed"] = "null";
  const Disk before = disk;
  Page page({.disk = &disk});
  EXPECT_TRUE(page.shows("Some stored data is damaged"));
  page.click("Continue Snake");
  EXPECT_TRUE(page.shows("This replay cannot be opened") && page.shows("Play Snake"));
  page.tour({"Records", "Best", "Mode", "Tag · CGA"});
  EXPECT_TRUE(page.shows("1. 2,"));
  page.click("Files");
  EXPECT_TRUE(page.shows("Items set aside, as damaged or too new: 4"));
  EXPECT_TRUE(std::ranges::includes(disk, before));
  EXPECT_FALSE(Page({.disk = &disk}).shows("Some stored data"));
}

}  // namespace
}  // namespace cellcade::testing
