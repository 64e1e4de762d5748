// A game that is played by pointing at cells gets every device, and rests, from its folder alone.
#include "app/page.h"

namespace cellcade::testing {
namespace {

constexpr Cell kGrid{5, 5};

class Cells : public ::testing::Test {
 protected:
  // Pressing the middle and then the top left corner switches every light off.
  Cells() {
    page.command(
        "{'command':'start','game':'lights','setup':{'board':['OO...','O.O..','.OOO.','..O..','...."
        ".']}}");
  }

  void pad_tap(int32_t button) {
    PadReading pad;
    pad.buttons[button] = 1;
    page.pads({pad});
    page.pads({{}});
  }

  Page page{Cell{390, 844}};
};

TEST_F(Cells, TheMousePressesWithOneButtonAndMarksWithTheOther) {
  page.press(page.middle_of({4, 3}, kGrid), "rightButton");
  page.press(page.middle_of({2, 2}, kGrid), "mouse");
  EXPECT_TRUE(state_has(page.state(), "{'marked':[[4,3]],'moves':1,'status':'playing'}"));
  page.press(page.middle_of({0, 0}, kGrid), "mouse");
  EXPECT_TRUE(state_has(page.state(), "{'status':'won'}"));
}

TEST_F(Cells, AFingerPressesByATapAndMarksByALongPress) {
  const Point far = page.middle_of({4, 3}, kGrid);
  page.pointer("down", far);
  page.wait(500);
  page.pointer("up", far);
  page.drag({1, 1}, {3, 1}, kGrid);
  EXPECT_TRUE(state_has(page.state(), "{'marked':[[4,3]],'moves':0}")) << "sliding off is no press";
  for (const Cell cell : {Cell{2, 2}, Cell{0, 0}}) page.press(page.middle_of(cell, kGrid));
  EXPECT_TRUE(state_has(page.state(), "{'status':'won'}"));
}

TEST_F(Cells, KeysMoveACursorThatIsDescribedAndStopsAtTheEdge) {
  page.tap("Space");
  EXPECT_TRUE(state_has(page.state(), "{'moves':0}")) << "the first key only shows the cursor";
  page.tap("Space");
  for (int32_t step = 0; step < 4; ++step) page.tap("ArrowLeft");
  page.tap("KeyF");
  page.heard("say");
  for (const char* key : {"ArrowUp", "ArrowUp"}) page.tap(key);
  EXPECT_NE(page.heard("say").find("row 1, column 1"), std::string::npos);
  page.tap("Enter");
  EXPECT_TRUE(state_has(page.state(), "{'marked':[[0,2]],'status':'won'}"));
}

TEST_F(Cells, AGamepadMovesTheSameCursor) {
  constexpr int32_t kA = 0;
  constexpr int32_t kX = 2;
  constexpr int32_t kUp = 12;
  constexpr int32_t kLeft = 14;
  page.pads({{}}, true);
  for (const int32_t button : {kLeft, kA, kLeft, kLeft, kX, kUp, kUp, kA}) pad_tap(button);
  EXPECT_TRUE(state_has(page.state(), "{'marked':[[0,2]],'status':'won'}"));
}

TEST_F(Cells, NothingIsDrawnWhileItWaitsAndAllOfTheWaitCounts) {
  page.press(page.middle_of({2, 2}, kGrid));
  page.wait(1000);
  EXPECT_FALSE(page.app.wants_frame());
  page.idle(60'000);
  page.pointer("move", page.middle_of({1, 1}, kGrid), "mouse");
  EXPECT_FALSE(page.app.wants_frame());
  page.press(page.middle_of({0, 0}, kGrid));
  EXPECT_TRUE(state_has(page.state(), "{'status':'won','time':61001}"));
}

TEST(CellsFromHome, TheFirstTapStartsTheRunAndEveryMoveIsSaved) {
  Disk disk;
  Page page({.disk = &disk});
  page.click("Play Lights");
  for (int32_t move = 0; move < 2; ++move) page.press(page.middle_of({1, 3}, kGrid), "mouse");
  EXPECT_TRUE(state_has(Page({.parameters = "{'game':'lights'}", .disk = &disk}).state(),
                        "{'moves':2,'ranked':true}"));
}

}  // namespace
}  // namespace cellcade::testing
