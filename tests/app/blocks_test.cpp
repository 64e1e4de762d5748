// What the page adds to the modern Blocks modes: the countdown, handling, coaching and splits.
#include "app/page.h"

namespace cellcade::testing {
namespace {

std::string address(std::string_view mode) {
  return concat("{'game':'blocks','mode':'", mode, "','seed':'3'}");
}

// The falling piece's leftmost column.
int32_t column_in(const std::string& state) {
  std::string_view rest = state;
  JsonDocument document(rest);
  int32_t column = 99;
  for (const Json& cell : document.root()["piece"]["cells"].items(4)) {
    column = std::min(column, cell.items(2)[0].int32(0, 9));
  }
  return column;
}

TEST(BlocksPage, ADirectionHeldThroughTheCountdownIsCharged) {
  for (const int32_t held_ms : {900, 20}) {
    Page page({1280, 720}, address("sprint"));
    page.tap("Space");
    page.wait(1000 - held_ms);
    page.key("ArrowLeft", true);
    page.wait(held_ms + 70);
    EXPECT_TRUE(state_has(page.state(), "{'time':70,'pieces':0,'ranked':true}"));
    EXPECT_EQ(column_in(page.state()) == 0, held_ms == 900);
  }
}

TEST(BlocksPage, PausingAtAnyMillisecondChangesNothing) {
  const std::string start =
      "{'command':'start','game':'blocks','mode':'versus','options':{'strength':5},'seed':1,"
      "'handling':{'das':40,'arr':9,'softDrop':3},'inputs':[[5,'+left'],[70,'-left'],[80,'+soft'],"
      "[170,'-soft'],[300,'cw'],[810,'+right'],[900,'hard']]}";
  Page straight(Cell{320, 400});
  straight.command(start);
  straight.wait(1000);
  const std::string expected = straight.command("{'command':'replay'}");
  straight.command(start);
  for (int32_t ms = 0; ms < 1000; ++ms) {
    straight.command("{'command':'pause'}");
    straight.idle(777);
    straight.command("{'command':'resume'}");
    straight.idle(1);
  }
  EXPECT_TRUE(state_has(straight.state(), "{'time':1000,'pieces':2}"));
  EXPECT_EQ(straight.command("{'command':'replay'}"), expected);
}

TEST(BlocksPage, HandlingIsSetToTheMillisecondKeptAndDoesNotUnrank) {
  Page page({1280, 720}, address("zen"));
  page.tap("Enter");
  page.tap("Escape");
  page.click("Handling");
  page.click("Delay (DAS)", 50);
  page.click("Delay (DAS): more");
  page.click("Repeat (ARR)", 0);
  page.click("Repeat (ARR): less");
  EXPECT_TRUE(page.stored.ends_with("settings:handling.blocks.arr "));
  EXPECT_TRUE(page.key("ArrowLeft", true));
  page.key("ArrowLeft", false);
  EXPECT_TRUE(state_has(page.state(), "{'keys':0}"));
  page.click("Close");
  page.command("{'command':'resume'}");
  for (int32_t run = 0; run < 2; ++run) {
    page.wait(10);
    page.key("ArrowLeft", true);
    page.wait(51);
    EXPECT_GT(column_in(page.state()), 1);
    page.wait(1);
    EXPECT_EQ(column_in(page.state()), 0);
    EXPECT_TRUE(state_has(page.state(), "{'ranked':true}"));
    page.tap("KeyR");
  }
}

TEST(BlocksPage, UndoAndHintsAreForZenAndArePractice) {
  for (const char* key : {"KeyU", "KeyH"}) {
    Page page({1280, 720}, address("zen"));
    page.tap("Enter");
    page.wait(10);
    page.tap("Space");
    page.wait(700);
    const size_t plain = page.shapes();
    page.tap(key);
    page.wait(700);
    const bool undone = key == std::string_view("KeyU");
    EXPECT_TRUE(state_has(page.state(), concat("{'ranked':false,'pieces':", undone ? 0 : 1, "}")));
    // The practice mark brings one shape with it.
    EXPECT_EQ(page.shapes() - 1, undone ? plain - 4 : plain + 8);
  }
  Page page({1280, 720}, address("sprint"));
  page.command("{'command':'resume'}");
  EXPECT_FALSE(page.key("KeyU", true) || page.key("KeyH", true) || page.shows("Undo"));
}

TEST(BlocksPage, ASplitIsShownAgainstTheBestRun) {
  const std::string head =
      R"(records {"version":1,"table":"blocks/sprint","date":1,"seed":0,"board":0,"ranked":true,)";
  Disk disk = disk_from(
      concat(head, R"("id":"a","score":1,"time":61000,"status":"won","splits":[1500]})", "\n", head,
             R"("id":"b","score":9,"time":5000,"status":"lost","splits":[100]})"));
  Page page({.disk = &disk});
  std::string board = "'#####.####'";
  for (int32_t row = 1; row < 12; ++row) board += ",'#####.####'";
  page.command(concat(
      "{'command':'start','game':'blocks','mode':'sprint','setup':{'queue':'III','board':[", board,
      "]},'inputs':", "[[1,'cw'],[1,'hard'],[2,'cw'],[2,'hard'],[3,'cw'],[250,'hard']]}"));
  page.wait(100);
  EXPECT_TRUE(page.shows("Best 1:01.000"));
  page.wait(200);
  EXPECT_TRUE(page.shows("Split 10 –1.25"));
}

TEST(BlocksPage, OptionsComeFromTheirDialogOrTheUrl) {
  Page page({1280, 720}, "{'game':'blocks','mode':'versus','strength':'expert','players':'3'}");
  EXPECT_TRUE(page.shows("Blocks · Versus · Expert") && page.shows("players: \"3\""));
  page.click("Options");
  EXPECT_EQ(page.find("Rival: Expert")->value, 1);
  page.click("Players: 2");
  EXPECT_TRUE(page.find("Players: 2")->value == 1 && !page.shows("Rival"));
  page.click("Play");
  page.command("{'command':'resume'}");
  page.tap("KeyW");
  page.tap("ArrowUp");
  page.tap("ArrowUp");
  EXPECT_TRUE(state_has(page.state(), "{'pieces':1}"));
  EXPECT_NE(page.state().find("\"pieces\":2"), std::string::npos);
}

}  // namespace
}  // namespace cellcade::testing
