// Painting, keeping and sharing levels.
#include "app/page.h"

namespace cellcade::testing {
namespace {

constexpr Cell kArena{17, 13};

void new_level(Page& page, std::string_view noun) {
  for (const std::string_view button :
       {std::string_view("Levels"), std::string_view("New level"), noun})
    page.click(button);
}

Picture picture_in(Page& page) {
  for (const char* button : {"Share", "Save file", "Close"}) page.click(button);
  return read_level(catalog(), page.handed)->picture;
}

TEST(Editor, PaintsALineSaysWhyItCannotBePlayedAndUndoes) {
  Page page;
  new_level(page, "Tag arena");
  page.drag({0, 6}, {15, 6}, kArena);
  EXPECT_EQ(picture_in(page).rows()[6], "################.");
  page.drag({16, 6}, {30, 6}, kArena);
  EXPECT_TRUE(page.shows("Cannot be played yet: walls keep the two runners apart."));
  page.click("Try");
  EXPECT_EQ(page.state(), "null");
  page.click("Undo");
  page.drag({3, 6}, {5, 6}, kArena);
  page.click("Your start");
  page.drag({1, 1}, {4, 2}, kArena);
  const Picture picture = picture_in(page);
  EXPECT_EQ(picture.rows()[6], "###...##########.");
  EXPECT_EQ(picture.find('P'), (std::vector<Cell>{{4, 2}}));
}

TEST(Editor, WorksByKeyboardAndATrialLeavesNoRecord) {
  Disk disk;
  Page page({.disk = &disk});
  new_level(page, "Bricks wall");
  EXPECT_TRUE(page.shows("Cannot be played yet: there is no brick to break."));
  for (const char* key :
       {"ArrowUp", "KeyX", "ArrowLeft", "Space", "ArrowUp", "KeyX", "KeyZ", "KeyT", "Enter"})
    page.tap(key);
  page.wait(100);
  EXPECT_TRUE(state_has(page.state(), "{'bricks':2,'ranked':false,'time':100}"));
  page.tap("Escape");
  for (const char* button : {"Edit", "Undo"}) page.click(button);
  EXPECT_EQ(picture_in(page).find('#'), (std::vector<Cell>{{6, 12}}));
  EXPECT_EQ(rows_in(disk, "records"), 0);
  EXPECT_EQ(rows_in(disk, "levels"), 1);
}

TEST(Editor, KeepsEveryChangeAndTwoTabsKeepBothOfTheirs) {
  Disk disk;
  Page first({.disk = &disk});
  new_level(first, "Tag arena");
  first.drag({5, 5}, {5, 5}, kArena);
  Page second({.disk = &disk});
  first.drag({6, 6}, {6, 6}, kArena);
  for (const char* button : {"Levels", "Edit level Tag arena", "Details", "Width: more", "Close"}) {
    second.click(button);
  }
  EXPECT_EQ(picture_in(second).width(), 18);
  EXPECT_EQ(rows_in(disk, "levels"), 2);
  for (const char* button : {"Details", "Delete", "Delete for good"}) second.click(button);
  EXPECT_TRUE(second.shows("Delete for good")) << "a double click does not delete";
  second.wait(600);
  EXPECT_EQ(rows_in(disk, "levels"), 2);
  second.click("Delete for good");
  Page third({.disk = &disk});
  for (const char* button : {"Levels", "Edit level Tag arena"}) third.click(button);
  EXPECT_EQ(picture_in(third).find('#').size(), 2U);
}

TEST(Editor, ASharedLevelPlaysResumesAndCanBeKept) {
  Page author;
  new_level(author, "Classic Tag field");
  author.drag({40, 10}, {40, 30}, {80, 50});
  author.click("Share");
  Disk disk;
  const Visit visit{.fragment = author.link().substr(author.link().find('#')), .disk = &disk};
  Page page(visit);
  page.tap("Enter");
  page.wait(1000);
  Page again(visit);
  EXPECT_TRUE(state_has(again.state(), "{'mode':'cga','time':1000,'paused':true,'ranked':false}"));
  Page keeper({.fragment = visit.fragment});
  keeper.click("Edit");
  EXPECT_EQ(picture_in(keeper).find('#').size(), 21U);
  EXPECT_TRUE(keeper.stored.starts_with("levels:"));
}

TEST(Editor, RedoesWhatWasUndoneUntilSomethingNewIsPainted) {
  Page page;
  new_level(page, "Tag arena");
  page.drag({2, 2}, {4, 2}, kArena);
  page.tour({"Undo", "Redo"});
  EXPECT_EQ(picture_in(page).find('#').size(), 3U);
  page.click("Undo");
  page.drag({6, 6}, {6, 6}, kArena);
  EXPECT_TRUE(page.find("Redo")->disabled);
}

TEST(Editor, ZoomsUntilAFingerCanHitOneCellAndPansWithoutPainting) {
  Page page(Cell{390, 844});
  new_level(page, "Classic Tag field");
  while (!page.find("Zoom in")->disabled) page.click("Zoom in");
  const Box window = page.find(Role::Playfield)->box;
  page.click("Move the view");
  for (int32_t stroke = 0; stroke < 30; ++stroke) {
    page.pointer("down", {window.x + 5, window.y + 5});
    page.pointer("up", {window.right() - 5, window.bottom() - 5});
  }
  page.click("Wall");
  page.press({window.x + 1.5F * kTouchTarget, window.y + 2.5F * kTouchTarget});
  EXPECT_EQ(picture_in(page).find('#'), (std::vector<Cell>{{1, 2}}));
}

TEST(Editor, APinchZoomsAndPaintsNothing) {
  Page page(Cell{390, 844});
  new_level(page, "Classic Tag field");
  const Point middle = page.find(Role::Playfield)->box.centre();
  page.pointer("down", middle, "finger", 1);
  page.pointer("down", {middle.x + 30, middle.y}, "finger", 2);
  page.pointer("up", {middle.x + 120, middle.y}, "finger", 2);
  page.pointer("up", middle, "finger", 1);
  page.frame(0);
  EXPECT_TRUE(page.shows("Zoom out") && page.find("Undo")->disabled);
}

TEST(Files, AreToldApartAndAFaultIsNamed) {
  Page page;
  page.send_text("open", "\r\ncellcade-level 1 TAG\r\n\r\np..\r\n.?.\r\n");
  EXPECT_TRUE(page.shows("This level cannot be opened: line 5: \"?\" in column 2"));
  page.send_text("open", "{\"game\":\n\"snake\"\n\"seed\":1}");
  EXPECT_TRUE(page.shows("This file cannot be opened: line 3: not valid JSON"));
  page.send_text("open", "Dear diary");
  EXPECT_TRUE(
      page.shows("This file cannot be opened: it is no replay, level, scenario or export."));
  page.send_text("open", R"({"game":"Snake","seed":8})");
  EXPECT_TRUE(state_has(page.state(), "{'game':'snake','seed':8}"));
}

}  // namespace
}  // namespace cellcade::testing
