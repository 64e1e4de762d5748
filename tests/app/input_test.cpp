// Rebinding, gamepads and gestures.
#include "app/input/keymap.h"
#include "app/page.h"

namespace cellcade::testing {
namespace {

using ::testing::IsSubstring;

constexpr uint32_t kA = 0;
constexpr uint32_t kB = 1;
constexpr uint32_t kStart = 9;
constexpr uint32_t kLeft = 14;
constexpr std::string_view kOnePiece =
    "{'command':'start','game':'blocks','mode':'zen','setup':{'queue':'OTI'}}";

// The column of the falling piece's first cell.
int32_t column(Page& page) {
  const std::string state = page.state();
  std::string_view rest = state;
  JsonDocument document(rest);
  return document.root()["piece"]["cells"].items(4)[0].items(2)[0].int32(0, 99);
}

TEST(Keymaps, HaveNoConflictAsShippedAndAPadButtonForEveryControl) {
  for (const Plan& mode : every_mode()) {
    for (const char* players : {"1", "2"}) {
      Plan plan = mode;
      if (const Option* option = plan.mode->option(OptionRole::Players)) {
        plan.choose(*option, players);
      }
      Outbox outbox;
      const Keymap keymap = keymap_of(plan, Settings(outbox));
      for (const Bindable& entry : keymap) {
        const bool needs_button =
            entry.binding != nullptr && entry.binding->offer != Offer::PauseMenu &&
            !entry.follows_mouse() && squared_length(entry.binding->direction) < 2;
        EXPECT_TRUE(!needs_button || entry.keys.find("Pad") != std::string::npos) << entry.id;
        EXPECT_EQ(std::ranges::count(keymap, entry.id, &Bindable::id), 1) << entry.id;
        for (std::string_view keys = entry.keys; !keys.empty();) {
          EXPECT_EQ(clash_in(keymap, entry, take_until(keys, ' ')), nullptr) << entry.id;
        }
      }
    }
  }
}

TEST(Rebinding, AddsRemovesShowsConflictsIsKeptAndResets) {
  Disk disk;
  Page page({.disk = &disk});
  for (const char* button : {"Settings", "Keys", "Left", "Add a key"}) page.click(button);
  EXPECT_FALSE(page.key("Tab", true) || page.key("F5", true) || page.key("ControlLeft", true));
  page.tap("KeyJ");
  page.click("Add a key");
  page.tap("KeyX");
  EXPECT_TRUE(page.shows("Also used for: Turn right"));
  page.click("Remove Left");
  page.click("Close");
  EXPECT_TRUE(page.shows("Left · Conflict") && page.shows("Turn right · Conflict"));

  Page later({.disk = &disk});
  later.command(std::string(kOnePiece));
  for (const char* key : {"KeyJ", "KeyX", "ArrowLeft"}) later.tap(key);
  EXPECT_EQ(column(later), 2);

  page.click("Reset these keys");
  EXPECT_FALSE(page.shows("Left · Conflict"));
  Page afresh({.disk = &disk});
  afresh.command(std::string(kOnePiece));
  for (const char* key : {"KeyJ", "ArrowLeft"}) afresh.tap(key);
  EXPECT_EQ(column(afresh), 3);
}

TEST(Rebinding, AControlMayHaveNoKeyAndEscapeStillPauses) {
  Page page({1280, 720}, "{'game':'snake'}");
  for (const char* button :
       {"Pause", "Settings", "Keys", "Pause", "Remove P", "Remove Pad: Start"}) {
    page.click(button);
  }
  EXPECT_TRUE(page.shows("It has no key."));
  page.command("{'command':'resume'}");
  EXPECT_FALSE(page.key("KeyP", true));
  page.tap("Escape");
  EXPECT_TRUE(page.shows("Paused"));
}

TEST(Rebinding, ResettingAGamesKeysLeavesTheSharedOnes) {
  Page page;
  page.tour({"Settings", "Keys", "Mute", "Add a key"});
  page.tap("KeyN");
  page.tour({"Close", "Reset these keys", "Mute"});
  EXPECT_TRUE(page.shows("Remove N"));
  page.tour({"Close", "Reset shared keys", "Mute"});
  EXPECT_TRUE(page.shows("Remove M") && !page.shows("Remove N"));
}

TEST(Rebinding, TheMouseIsNoKey) {
  Page page({1280, 720}, "{'game':'bricks'}");
  page.tour({"Pause", "Settings", "Keys"});
  EXPECT_TRUE(page.shows("Launch"));
  EXPECT_FALSE(page.shows("Drag"));
}

TEST(Rebinding, ASharedKeyShowsItsConflictWithAnotherGame) {
  Page page;
  page.tour({"Settings", "Keys", "Game", "Snake", "Restart", "Add a key"});
  page.tap("KeyC");
  EXPECT_TRUE(page.shows("Also used for: Blocks · Hold"));
  page.click("Close");
  EXPECT_TRUE(page.shows("Restart · Conflict"));
}

TEST(StoredSettings, OfVersion1AreAllInForce) {
  Disk disk = disk_from(read_test_file("stored/export-1-settings.txt"));
  Page page({.disk = &disk});
  EXPECT_EQ(page.app.translator().tag(), "ru");
  EXPECT_PRED_FORMAT2(IsSubstring, "'effects':100,'music':0", page.heard("audio"));
  page.click("Settings");
  for (const auto& [tab, chosen] : std::to_array<std::pair<const char*, const char*>>(
           {{"Touch", "Buttons: On|Play by: Gestures|Size: Large|Hand: Left hand"},
            {"Look", "Theme: Light|Text: Large|Patterns: On|Motion: Less"}})) {
    page.click(tab);
    for (std::string_view rest = chosen; !rest.empty();) {
      const Widget* radio = page.find(take_until(rest, '|'));
      EXPECT_TRUE(radio != nullptr && radio->value == 1) << rest;
    }
  }
  for (const char* button : {"Game", "Keys", "Left"}) page.click(button);
  EXPECT_TRUE(page.shows("Remove Й") && page.shows("Remove Pad: LT") && !page.shows("Remove Left"));
  EXPECT_FALSE(page.key("KeyM", true));
}

TEST(Gamepads, AnAxisCountsOnceItHasRestedAtItsCentreAndDoesNotChatter) {
  Page page;
  page.command(std::string(kOnePiece));
  page.pads({{.axes = {-1}}}, true);
  for (const float passing : {-1.0F, 0.0F, 1.0F, 0.0F, -1.0F}) {
    page.idle(50);
    page.pads({{.axes = {passing}}});
  }
  EXPECT_EQ(column(page), 4);
  page.wait(400);
  for (const float value : {0.0F, 0.5F, 0.6F, 0.5F, 0.6F, 0.4F, 0.6F, 0.0F}) {
    page.pads({{.axes = {value}}});
  }
  EXPECT_EQ(column(page), 5);
}

TEST(Gamepads, PlayPauseSteerMenusAndPauseWhenUnplugged) {
  Page page({1280, 720}, "{'game':'blocks','mode':'zen'}");
  page.pads({{}}, true);
  EXPECT_TRUE(page.shows("Turn: B A") && page.find("Start")->first);
  const auto tap = [&](uint32_t button) {
    PadReading pad;
    pad.buttons[button] = 1;
    page.pads({pad});
    page.pads({{}});
  };
  tap(kLeft);
  EXPECT_EQ(page.heard("navigate"), "{'type':'navigate','code':'PadLeft'}");
  page.command(std::string(kOnePiece));
  for (const uint32_t button : {kLeft, kA, kB}) tap(button);
  EXPECT_EQ(column(page), 3);
  EXPECT_EQ(page.heard("navigate"), "");
  tap(kStart);
  EXPECT_TRUE(page.shows("Paused"));
  tap(kB);
  page.wait(1100);
  EXPECT_FALSE(page.shows("Paused"));
  page.pads({}, true);
  EXPECT_TRUE(page.shows("Paused"));
}

class Gesture : public ::testing::Test {
 protected:
  Gesture() {
    for (const char* button : {"Settings", "Touch", "Play by: Gestures", "Close"}) {
      page.click(button);
    }
  }

  // Moves a finger through these points, with this long between them.
  void stroke(std::initializer_list<Cell> points, int32_t ms, const char* end = "up") {
    const auto send = [&](std::string_view step, Cell at) {
      page.send(concat("{'type':'pointer','id':1,'kind':'finger','step':'", step, "','x':", at.x,
                       ",'y':", at.y, ",'stamp':", page.now(), "}"));
    };
    for (const Cell& at : points) {
      page.frame(ms);
      send(&at == points.begin() ? "down" : "move", at);
    }
    send(end, *(points.end() - 1));
  }

  Page page{{390, 844}, "{'controls':'on'}"};
};

TEST_F(Gesture, AFlickDropsWithoutDriftingAndASlowDragDoesNot) {
  page.command(std::string(kOnePiece));
  stroke({{200, 300}, {202, 330}, {204, 360}, {206, 390}}, 150);
  EXPECT_PRED_FORMAT2(IsSubstring, R"("board":[])", page.state());
  stroke({{200, 300}, {215, 340}, {230, 380}, {245, 420}}, 10, "cancel");
  EXPECT_PRED_FORMAT2(IsSubstring, R"("board":[])", page.state());
  stroke({{200, 300}, {215, 340}, {230, 380}, {245, 420}}, 10);
  EXPECT_PRED_FORMAT2(IsSubstring, R"("board":["....OO....","....OO...."])", page.state());
  stroke({{200, 500}, {200, 460}, {200, 420}}, 10);
  EXPECT_PRED_FORMAT2(IsSubstring, R"("hold":"T")", page.state());
}

TEST(Hands, TheLeftHandedLayoutSwapsTheThumbsAndLargeButtonsAreLarger) {
  Page page({844, 390}, "{'game':'blocks','controls':'on'}");
  const auto choose = [&](const char* choice) {
    for (const char* button : {"Pause", "Settings", "Touch", choice, "Close"}) page.click(button);
    page.command("{'command':'resume'}");
    return page.find("Left")->box;
  };
  const Box small = choose("Size: Small");
  EXPECT_GT(choose("Size: Large").h, small.h * 1.3F);
  EXPECT_LT(small.x, 422);
  EXPECT_GT(choose("Hand: Left hand").x, 422);
}

}  // namespace
}  // namespace cellcade::testing
