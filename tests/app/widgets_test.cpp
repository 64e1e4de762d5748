// The pointer's way to ImGui's widgets, scrolling, and the bridge itself.
#include "app/page.h"

namespace cellcade::testing {
namespace {

int32_t scrolled(const Page& page) { return page.find(Role::Scroll)->value; }

bool in_view(const Page& page, std::string_view name) {
  const Box area = page.find(Role::Scroll)->box;
  const Box box = page.find(name)->box;
  return box.y >= area.y && box.bottom() <= area.bottom();
}

// Moves a pointer straight from one place to another. Returns whether the engine kept the drag.
bool drag(Page& page, Point from, Point to, std::string_view kind, int32_t rest_ms = 200) {
  page.pointer("down", from, kind);
  bool kept = false;
  for (const float share : {0.25F, 0.5F, 0.75F, 1.0F}) {
    page.frame(16);
    kept = page.pointer("move",
                        {from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share}, kind);
  }
  page.frame(rest_ms);
  page.pointer("up", to, kind);
  page.frame(0);
  return kept;
}

TEST(Pointer, AButtonActsOnceWithinTheReleaseAndOnlyIfThatIsOnIt) {
  for (const char* kind : {"mouse", "finger"}) {
    Page page;
    page.tour({"Records", "Files"});
    const Point button = page.find("Export")->box.centre();
    page.pointer("down", button, kind);
    EXPECT_EQ(page.heard("export"), "");
    page.pointer("up", button, kind);
    EXPECT_EQ(page.heard("export"), "{'type':'export'}") << "with no frame in between";

    page.pointer("down", button, kind);
    page.pointer("cancel", button, kind);
    drag(page, button, {button.x, 5}, kind);
    page.press(button, "rightButton");
    EXPECT_EQ(page.heard("export"), "");
  }
}

TEST(Pointer, NothingUnderADialogCanBePressedUntilItCloses) {
  Page page;
  const Point records = page.find("Records")->box.centre();
  page.click("Settings");
  page.press(records, "mouse");
  EXPECT_TRUE(page.shows("Look") && !page.shows("Latest"));
  page.tap("Escape");
  page.press(records, "mouse");
  EXPECT_TRUE(page.shows("Latest"));
}

TEST(Pointer, ASecondFingerPressesAButtonWhileTheFirstHoldsAnother) {
  Page page(Cell{390, 844});
  page.pointer("down", page.find("Levels")->box.centre(), "finger", 1);
  const Point records = page.find("Records")->box.centre();
  for (const char* step : {"down", "up"}) page.pointer(step, records, "finger", 2);
  EXPECT_TRUE(page.shows("Latest"));
}

TEST(Pointer, ACardsPlayButtonPlaysAndTheRestOfItOpensThePage) {
  Page page({1280, 720}, "{}", catalog());
  const Point title = page.find("Snake")->box.centre();
  const Point play = page.find("Play Snake")->box.centre();
  page.press(title, "mouse");
  EXPECT_TRUE(page.shows("Wrap") && page.state() == "null");
  page.click("Games");
  page.press(play, "mouse");
  EXPECT_TRUE(state_has(page.state(), "{'game':'snake'}"));
}

TEST(Pointer, AMouseAsksForAFrameOnlyWhenItComesToAnotherWidget) {
  Page page;
  page.click("Settings");
  page.wait(200);
  const Box close = page.find("Close")->box;
  page.pointer("move", {close.x + 5, close.y + 5}, "mouse");
  EXPECT_TRUE(page.app.wants_frame());
  page.frame(16);
  page.pointer("move", close.centre(), "mouse");
  EXPECT_FALSE(page.app.wants_frame());
}

TEST(Slider, AFingerDragsItFromAnywhereButASwipeOverItLeavesIt) {
  Page page(Cell{320, 400});
  page.click("Settings");
  const Box box = page.find("Speed")->box;
  drag(page, {box.right() - 40, box.centre().y}, {box.right() - 40, box.y + 120}, "finger");
  EXPECT_EQ(page.find("Speed")->value, 100);
  EXPECT_TRUE(drag(page, box.centre(), {box.right() + 5, box.centre().y}, "finger"));
  EXPECT_EQ(page.find("Speed")->value, 400);
  page.press({box.x + 2, box.centre().y});
  EXPECT_EQ(page.find("Speed")->value, 25);
}

TEST(Scrolling, FollowsTheWheelAndLeavesItToTheHostAtAnEnd) {
  Page page(Cell{320, 400});
  const auto wheel = [&](int32_t by) {
    return page.send(concat("{'type':'wheel','x':160,'y':250,'byY':", by, "}")) == "true";
  };
  EXPECT_FALSE(wheel(-100));
  EXPECT_TRUE(wheel(100));
  EXPECT_NEAR(scrolled(page), 100, 2);
  EXPECT_TRUE(wheel(5000));
  EXPECT_TRUE(in_view(page, "Play Lights"));
  EXPECT_FALSE(wheel(100));
}

TEST(Scrolling, FollowsADragWhichThenPressesNothing) {
  for (const char* kind : {"mouse", "finger"}) {
    Page page(Cell{320, 400});
    const Point card = page.find("Blocks modes")->box.centre();
    EXPECT_FALSE(drag(page, card, {card.x, card.y + 120}, kind)) << "there is nothing above";
    EXPECT_TRUE(drag(page, card, {card.x, card.y - 120}, kind));
    EXPECT_EQ(scrolled(page), 120);
    EXPECT_TRUE(page.shows("Records"));
  }
}

TEST(Scrolling, GlidesOnAfterAFlickAndComesToRest) {
  Page page(Cell{320, 400});
  page.send("{'type':'system','reducedMotion':true}");
  drag(page, {160, 300}, {160, 260}, "finger", 10);
  page.wait(200);
  EXPECT_GT(scrolled(page), 80);
  page.wait(3000);
  EXPECT_FALSE(page.app.wants_frame());
}

TEST(Scrolling, BringsTheFocusIntoViewAndStartsEachVisitAtTheTop) {
  Page page(Cell{320, 400});
  ASSERT_FALSE(in_view(page, "Play Tag"));
  page.send(concat("{'type':'focus','id':", page.find("Play Tag")->id, "}"));
  EXPECT_TRUE(in_view(page, "Play Tag"));
  const int32_t at_home = scrolled(page);

  page.tour({"Settings", "Keys"});
  page.send("{'type':'scroll','top':90}");
  page.tour({"Hold", "Close"});
  EXPECT_EQ(scrolled(page), 90);
  page.tour({"Close", "Keys"});
  EXPECT_EQ(scrolled(page), 0);
  page.tour({"Close", "Close"});
  EXPECT_EQ(scrolled(page), at_home);
}

TEST(Twins, RadioButtonsAndTabsHaveTheirGroups) {
  Page page;
  page.tour({"Settings", "Look"});
  EXPECT_EQ(page.find("Look")->role, Role::Tab);
  EXPECT_EQ(page.find("Look")->parent, page.find(Role::TabList)->id);
  EXPECT_EQ(page.find("Theme")->role, Role::RadioGroup);
  EXPECT_EQ(page.find("Theme: Dark")->parent, page.find("Theme")->id);
}

TEST(Bridge, RefusesWhatTheSchemaDoesNotAllowAndGivesFaultsACode) {
  Page page;
  EXPECT_EQ(page.send("{'type':'kee'}"),
            R"({"fault":{"code":"invalid","message":"type: \"kee\" is not a message"}})");
  EXPECT_TRUE(page.send("{'type':'pointer','step':'sideways'}").starts_with(R"({"fault")"));
  EXPECT_TRUE(page.send("{'type':'key','code':7}").starts_with(R"({"fault")"));
  EXPECT_TRUE(page.send_command(R"({"command":"pause"})", false)
                  .starts_with(R"({"fault":{"code":"noRun")"));
  EXPECT_TRUE(page.send_command(R"({"command":"replay","load":"cc9.abcdefghijkl"})", false)
                  .starts_with(R"({"fault":{"code":"tooNew")"));
}

}  // namespace
}  // namespace cellcade::testing
