// What the app gives a game of turns or of taps, shown with the four that are.
#include "app/page.h"

namespace cellcade::testing {
namespace {

constexpr Cell kPhone{390, 844};
constexpr Cell kBoard{15, 15};

bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

Page phone(std::string_view parameters, Disk* disk = nullptr) {
  return Page({.size = kPhone, .parameters = std::string(parameters), .disk = disk, .touch = true});
}

std::string row_of(Page& page, int32_t row) {
  const std::string state = page.state();
  std::string_view rest = state;
  JsonDocument document(rest);
  return std::string(document.root()["board"].items(kLargestPicture).at(row).text());
}

void start_small_mines(Page& page) {
  page.command("{'command':'start','game':'mines','setup':{'board':['*...','....','...*']}}");
}

TEST(FlagSwitch, SwapsATapAndALongPressButANumberStillChords) {
  Page page = phone("{}");
  start_small_mines(page);
  page.click("Flag");
  const Point one = page.middle_of({1, 0}, {4, 3});
  page.pointer("down", one);
  page.wait(500);
  page.pointer("up", one);
  page.press(page.middle_of({0, 0}, {4, 3}));
  EXPECT_EQ(row_of(page, 0), "F1##");
  page.press(one);
  EXPECT_EQ(row_of(page, 0), "F1..");
}

TEST(Mouse, ActsWhereItsButtonComesUpAndNotOffTheField) {
  Page page;
  start_small_mines(page);
  const auto drag = [&](Point from, Point to) {
    page.pointer("down", from, "mouse");
    for (const char* step : {"move", "up"}) page.pointer(step, to, "mouse");
  };
  drag(page.middle_of({0, 0}, {4, 3}), page.middle_of({-1, 0}, {4, 3}));
  drag(page.middle_of({0, 0}, {4, 3}), page.middle_of({1, 0}, {4, 3}));
  EXPECT_EQ(row_of(page, 0), "#1##");
}

// On an upright phone the large board is turned, so its column 29 is the top row on screen.
TEST(LargeBoard, IsTurnedForFingersKeysAndWordsAlike) {
  Page page = phone("{'game':'mines','size':'3'}");
  page.press(page.middle_of({2, 0}, {16, 30}), "rightButton");
  EXPECT_EQ(row_of(page, 2)[29], 'F');
  for (const char* key : {"Home", "Home", "PageUp", "ArrowRight", "ArrowRight"}) page.tap(key);
  EXPECT_TRUE(has(page.heard("say"), "Flagged, row 1, column 3"));
}

TEST(LargeBoard, ZoomsByItsButtonOrAPinchAndPansWithoutDigging) {
  Page page = phone("{'game':'mines','size':'2'}");
  page.command("{'command':'resume'}");
  const Box field = page.find(Role::Playfield)->box;
  const auto drag = [&](int32_t finger, Point from, Point to) {
    page.pointer("down", from, "finger", finger);
    page.pointer("move", to, "finger", finger);
  };
  page.click("Zoom");
  drag(1, field.at(0.1F, 0.1F), field.at(0.9F, 0.9F));
  page.pointer("up", field.at(0.9F, 0.9F));
  // A cell is now as large as a button, and the top left corner is in view.
  page.press(field.at(0, 0) + Point{2.5F, 1.5F} * kTouchTarget, "rightButton");
  EXPECT_TRUE(state_has(page.state(), "{'score':0}"));
  EXPECT_EQ(row_of(page, 1).find('F'), 2);

  page.pointer("down", field.at(0.1F, 0.5F));
  drag(2, field.at(0.9F, 0.5F), field.at(0.2F, 0.5F));
  for (const int32_t finger : {1, 2}) page.pointer("up", field.at(0.2F, 0.5F), "finger", finger);
  page.frame(0);
  EXPECT_EQ(page.find("Zoom")->value, 0);
  EXPECT_TRUE(state_has(page.state(), "{'score':0}"));
}

TEST(Cursor, RepeatsWhileItsArrowIsHeldAndStartsNoClock) {
  Page page({1280, 720}, "{'game':'mines','size':'3'}");
  page.key("ArrowRight", true);
  page.wait(2500);
  page.key("ArrowRight", false);
  EXPECT_TRUE(has(page.heard("say"), "row 9, column 30"));
  page.wait(300);
  EXPECT_FALSE(page.app.wants_frame());
  EXPECT_TRUE(state_has(page.state(), "{'time':0,'paused':true}"));
}

TEST(TurnHint, IsShownBesideTheFieldReadOutAndFollowedByTheCursor) {
  for (const Cell size : {Cell{1280, 720}, kPhone, Cell{320, 400}, Cell{844, 390}}) {
    Page page(size);
    page.command("{'command':'start','game':'mines','setup':{'board':['.*..']}}");
    for (const char* key : {"Home", "Home", "Space", "KeyH"}) page.tap(key);
    constexpr std::string_view kWords = "Mines: the ringed 1 has no other cells left for them.";
    ASSERT_NE(page.find(kWords), nullptr);
    EXPECT_FALSE(overlaps(page.find(kWords)->box, page.find(Role::Playfield)->box));
    EXPECT_TRUE(has(page.heard("say"), "Hint: row"));
    page.tap("KeyF");
    EXPECT_TRUE(state_has(page.state(), "{'board':['1F##'],'marks':['hinted']}"));
    EXPECT_TRUE(page.shows("Safe: every mine"));
  }
}

TEST(Resting, NoGameOfTurnsDrawsWhileItWaitsEvenForANewcomer) {
  for (const char* game : {"mines", "merge", "five"}) {
    for (const Cell size : {Cell{1280, 720}, Cell{320, 400}}) {
      Page page({.size = size,
                 .parameters = concat("{'game':'", game, "','seed':'1'}"),
                 .newcomer = true});
      for (const char* key : {"ArrowLeft", "ArrowUp", "Space"}) page.tap(key);
      page.wait(6000);
      EXPECT_TRUE(state_has(page.state(), "{'paused':false,'status':'playing'}")) << game;
      EXPECT_FALSE(page.app.wants_frame()) << game;
    }
  }
}

TEST(Resting, TheClockTicksWithNoFrameAndAChainRunsOut) {
  Page page({1280, 720}, "{'game':'mines','mode':'chain','seed':'2'}");
  page.press(page.middle_of({0, 0}, {6, 6}), "mouse");
  page.wait(1000);
  page.heard("twins");
  int32_t seconds = 1;
  for (; !page.app.wants_frame(); ++seconds) {
    ASSERT_FALSE(page.heard("setAlarm").empty());
    page.idle(kSecond);
    page.send("{'type':'alarm'}");
    if (seconds == 9) EXPECT_EQ(page.app.ui().twins().find(Role::Clock)->text.english(), "1:20");
  }
  EXPECT_EQ(seconds, 84);
  page.wait(7000);
  EXPECT_TRUE(state_has(page.state(), "{'status':'lost','time':90000}"));
}

TEST(Resting, AMouseThatPassesOverAWaitingGameDoesNotStoreItEachTime) {
  Page page({1280, 720}, "{'game':'merge','seed':'1'}");
  for (const char* key : {"ArrowLeft", "ArrowUp"}) page.tap(key);
  page.wait(500);
  page.stored.clear();
  for (int32_t move = 0; move < 50; ++move) {
    page.idle(10);
    page.pointer("move", {600, 300}, "mouse");
  }
  EXPECT_EQ(page.stored, "");
}

TEST(GhostRace, BeginsOnTheGhostsCellSoThatTheBoardIsTheSame) {
  Disk disk;
  Page page({.parameters = "{'game':'mines'}", .disk = &disk});
  page.press(page.middle_of({1, 1}, {9, 9}), "mouse");
  const std::string first_row = row_of(page, 1);
  const Plan plan = page.app.session()->plan();
  cellcade::Run rehearsal(plan);
  rehearsal.submit({0, 0, 0, 10});
  rehearsal.seat_bot({});
  rehearsal.advance_to(kMinute);
  for (const Input& input : std::span(rehearsal.log().inputs).subspan(1)) {
    page.idle(50);
    page.press(page.middle_of(numbered_cell(input.value, 9), {9, 9}), "mouse");
  }
  page.wait(2000);
  page.click("Again");
  const size_t shapes_alone = page.shapes();
  page.click("Race best");
  EXPECT_LT(page.shapes(), shapes_alone + 81) << "the ghost's board would give the answers away";
  page.press(page.middle_of({8, 8}, {9, 9}), "mouse");
  EXPECT_EQ(row_of(page, 1), first_row);
}

TEST(Swipes, AStrokeThatBendsMakesOneMoveByFingerOrMouse) {
  for (const char* kind : {"finger", "mouse"}) {
    Page page = phone("{}");
    page.command(
        "{'command':'start','game':'merge','setup':{'board':['a..','...','...'],'spawn':[[0,0]]}}");
    page.pointer("down", {100, 300}, kind);
    for (const Point to : {Point{160, 300}, Point{160, 380}}) page.pointer("move", to, kind);
    page.pointer("up", {160, 380}, kind);
    EXPECT_TRUE(state_has(page.state(), "{'tiles':[[2,0,2],[0,0,0],[0,0,0]]}")) << kind;
  }
}

TEST(Narration, TellsEachMoveAndShiftReadsTheCellsWithoutMoving) {
  Page page;
  page.command(
      "{'command':'start','game':'merge','setup':{'board':['aa.','...','...'],'spawn':[[1,1]]}}");
  page.tap("ArrowLeft");
  EXPECT_TRUE(has(page.heard("say"), R"(Merged 4, row 1, column 1\u000aNew 2, row 2, column 2)"));
  page.key("ShiftLeft", true);
  for (const char* key : {"ArrowUp", "ArrowUp", "ArrowLeft"}) page.tap(key);
  const std::string said = page.heard("say");
  EXPECT_TRUE(has(said, "Empty, row 1, column 2") && has(said, "4, row 1, column 1")) << said;
  EXPECT_TRUE(state_has(page.state(), "{'moves':1}"));
}

TEST(Turns, PlayGoesOnWithNoCountdownAndRewindTakesBackTheFatalMove) {
  Page page;
  start_small_mines(page);
  page.press(page.middle_of({1, 0}, {4, 3}), "mouse");
  for (const char* key : {"KeyP", "KeyP"}) page.tap(key);
  page.wait(100);
  page.press(page.middle_of({0, 0}, {4, 3}), "mouse");
  page.wait(1000);
  EXPECT_FALSE(page.shows("Game over")) << "the ending is shown first";
  page.wait(500);
  page.click("Rewind");
  EXPECT_TRUE(
      state_has(page.state(), "{'board':['#1##','####','####'],'paused':false,'ranked':false}"));
}

TEST(TakingTurns, AFirstTapAimsASecondPlacesAndTwoPeopleShareTheScreen) {
  Page page = phone("{'game':'five','players':'2'}");
  for (const Cell cell : {Cell{3, 0}, Cell{0, 0}}) page.press(page.middle_of(cell, kBoard));
  EXPECT_EQ(row_of(page, 0), "...............");
  page.press(page.middle_of({0, 0}, kBoard));
  page.drag({5, 5}, {1, 0}, kBoard);
  page.press(page.middle_of({1, 0}, kBoard));
  EXPECT_EQ(row_of(page, 0), "XO.............");
}

TEST(TakingTurns, AfterAMatchTheComputerBeginsTheNext) {
  Page page({1280, 720}, "{'game':'five','strength':'3'}");
  for (int32_t x = 0; !page.app.session()->world().over(); x += 2) {
    page.press(page.middle_of({x % 15, 14 - x / 15}, kBoard), "mouse");
    page.wait(700);
  }
  page.wait(2000);
  page.click("Again");
  page.wait(1000);
  EXPECT_TRUE(
      state_has(page.state(), "{'turn':1,'table':'five/match/strength=3/first=2','ranked':true}"));
  EXPECT_TRUE(has(page.heard("say"), "White: row"));
}

TEST(Levels, AWonPuzzleOffersTheNextFirst) {
  Page page({1280, 720}, "{'game':'five','mode':'puzzles'}");
  while (!page.app.session()->world().over()) {
    page.press(page.middle_of(page.app.session()->world().machine().hint().targets.at(0), kBoard),
               "mouse");
    page.wait(700);
  }
  page.wait(1500);
  EXPECT_TRUE(page.find("Next level")->first);
  page.click("Next level");
  EXPECT_TRUE(state_has(page.state(), "{'level':2,'time':0}"));
}

TEST(QuickRetry, OnePressFliesAgainButNotOneThatWasMeantForTheLastRun) {
  for (const bool by_key : {true, false}) {
    Page page = phone("{'game':'flap'}");
    const auto press = [&] { by_key ? page.tap("ArrowUp") : page.press({200, 300}); };
    press();
    page.wait(1100);
    press();
    EXPECT_TRUE(state_has(page.state(), "{'status':'lost'}"));
    page.wait(300);
    press();
    page.wait(100);
    EXPECT_TRUE(state_has(page.state(), "{'status':'playing','time':100,'ranked':true}"));
    page.wait(3000);
    page.click("Again");
    page.wait(100);
    EXPECT_TRUE(state_has(page.state(), "{'status':'playing','time':100}"));
  }
}

TEST(Taps, AFingerFlapsAsItComesDown) {
  Page page = phone("{'game':'flap'}");
  page.press({200, 300});
  page.wait(500);
  page.pointer("down", {200, 300});
  EXPECT_TRUE(has(page.state(), R"("vy":-11.5)"));
}

}  // namespace
}  // namespace cellcade::testing
