// Every screen at every size: nothing off screen, overlapping or too small to touch.
#include "app/page.h"
#include "app/screens/pad_layout.h"

namespace cellcade::testing {
namespace {

constexpr auto kSizes = std::to_array<Cell>({{320, 400},
                                             {400, 320},
                                             {320, 568},
                                             {360, 640},
                                             {390, 844},
                                             {844, 390},
                                             {568, 320},
                                             {640, 480},
                                             {600, 600},
                                             {820, 1180},
                                             {1180, 820},
                                             {1280, 720},
                                             {1920, 1080},
                                             {3840, 2160}});

bool pressable(const Twin& twin) { return twin.role >= Role::Button; }

void expect_tidy(const Page& page, Box safe, bool field_is_clear = false) {
  EXPECT_EQ(page.app.ui().typesetter().overflowed(), "");
  ASSERT_FALSE(page.twins().empty());
  for (const Twin& twin : page.twins()) {
    const Box box = twin.box.inset(0.05F);
    EXPECT_TRUE(box.x >= safe.x && box.y >= safe.y && box.right() <= safe.right() &&
                box.bottom() <= safe.bottom())
        << twin.name << " is off screen";
    const float least = twin.role == Role::PadButton ? kSmallestPadButton : kTouchTarget;
    EXPECT_TRUE(!pressable(twin) || std::min(twin.box.w, twin.box.h) >= least - 0.1F)
        << twin.name << " is too small";
    for (const Twin& other : page.twins()) {
      const bool must_be_apart = field_is_clear || (pressable(twin) && pressable(other));
      EXPECT_FALSE(&other < &twin && must_be_apart && overlaps(box, other.box))
          << twin.name << " overlaps " << other.name;
    }
  }
}

class Layout : public ::testing::TestWithParam<Plan> {
 protected:
  static std::string address(bool touch) {
    return concat("{'game':'", GetParam().info().id, "','mode':'", GetParam().mode->id,
                  "','controls':'", touch ? "on" : "off", "'}");
  }
};

TEST_P(Layout, ARunIsTidyAtEverySize) {
  for (const bool touch : {false, true}) {
    Page page(kSizes[0], address(touch));
    const auto check_sizes = [&](const char* screen, bool playing) {
      for (const Cell size : kSizes) {
        SCOPED_TRACE(concat(screen, " at ", size.x, "x", size.y, touch ? " by touch" : ""));
        page.resize(size);
        expect_tidy(page, box_of({}, size), playing);
        EXPECT_TRUE(!playing || (page.shows("Best") && page.shows("Speed") && page.shows("Pause")));
      }
    };
    check_sizes("ready", false);
    page.command("{'command':'resume'}");
    check_sizes("playing", true);
    page.tap("Escape");
    check_sizes("paused", false);
  }
}

TEST_P(Layout, TouchButtonsKeepClearOfNotchesAndOfferEveryControl) {
  Page page({844, 390}, address(true));
  page.command("{'command':'resume'}");
  page.resize({844, 390}, ",'left':47,'right':47,'bottom':21");
  expect_tidy(page, {47, 0, 750, 369}, true);
  page.resize({390, 844}, ",'top':47,'bottom':34");
  expect_tidy(page, {0, 47, 390, 763}, true);
  for (const Binding& binding : GetParam().mode->bindings) {
    EXPECT_TRUE(!has_button(face_of(binding)) || page.shows(binding.label.english))
        << binding.label.english;
  }
}

TEST(Layouts, AResultWithSplitsAndAChartAndTheHandlingAreTidy) {
  std::string board = "'#####.####'";
  std::string inputs = "[1,'cw'],[1,'hard']";
  for (int32_t row = 1; row < 16; ++row) board += ",'#####.####'";
  for (int32_t i = 1; i < 30; ++i) inputs += concat(",[", i * 900, ",'cw'],[", i * 900, ",'hard']");
  Page page;
  page.command(concat("{'command':'start','game':'blocks','setup':{'queue':'IIII','board':[", board,
                      "]},'inputs':[", inputs, "],'until':99999}"));
  page.wait(400);
  ASSERT_TRUE(page.shows("Split 10") && page.shows("Pieces a second"));
  for (const char* screen : {"result", "handling"}) {
    for (const Cell size : kSizes) {
      SCOPED_TRACE(concat(screen, " at ", size.x, "x", size.y));
      page.resize(size);
      expect_tidy(page, box_of({}, size), true);
    }
    if (!page.shows("Again")) break;
    for (const char* button : {"Games", "Settings", "Handling"}) page.click(button);
  }
}

void expect_tidy_at_every_size(Page& page, std::string_view screen, bool field_is_clear = true) {
  for (const Cell size : kSizes) {
    SCOPED_TRACE(concat(screen, " at ", size.x, "x", size.y));
    page.resize(size);
    expect_tidy(page, box_of({}, size), field_is_clear);
  }
}

TEST_P(Layout, AReplayAndARaceAreTidyAtEverySize) {
  if (is_example(GetParam())) GTEST_SKIP() << "nobody has stored one";
  for (const bool touch : {false, true}) {
    Page page(kSizes[0], address(touch));
    page.send_text("open", read_test_file(concat("replays/", GetParam().info().id, "-",
                                                 GetParam().mode->id, ".json")));
    expect_tidy_at_every_size(page, "viewer");
    page.click("Beat this");
    expect_tidy_at_every_size(page, "ready to race", false);
    page.command("{'command':'resume'}");
    expect_tidy_at_every_size(page, "race");
    EXPECT_TRUE(page.shows("Ghost"));
  }
}

TEST(Layouts, RecordsSharingAndTheEditorAreTidy) {
  Disk disk = disk_from(read_test_file("stored/export-1.txt"));
  Page page({.disk = &disk, .date = Visit().date + kDay});
  for (int32_t i = 1; i <= 12; ++i) {
    page.command("{'command':'start','game':'blocks','mode':'marathon'}");
    page.wait(100);
    for (int32_t drop = 0; drop < 1 + i / 2; ++drop) page.tap("Space");
    page.command("{'command':'pause'}");
  }
  page.click("Leave");
  for (const char* button : {"Records", "Latest", "Progress", "Files", "Best", "1. ", "Share",
                             "Close", "Close", "Close", "Levels", "New level", "Bricks wall",
                             "Details", "Close", "Close", "New level", "Classic Tag field"}) {
    page.click(button);
    expect_tidy_at_every_size(page, button, !page.shows("Levels"));
  }
}

INSTANTIATE_TEST_SUITE_P(EveryMode, Layout, ::testing::ValuesIn(modes_without_cells()),
                         ::testing::PrintToStringParamName());

TEST_P(Layout, EveryButtonSizeAndEitherHandIsTidy) {
  for (const char* choice :
       {"Size: Small", "Size: Large", "Hand: Left hand", "Play by: Gestures"}) {
    Page page(kSizes[4], address(true));
    for (const char* button : {"Pause", "Settings", "Touch", choice, "Close"}) page.click(button);
    page.command("{'command':'resume'}");
    expect_tidy_at_every_size(page, choice);
  }
}

TEST(Menus, SettingsKeysAndEmbedAreTidyAlsoWithLargeText) {
  for (const char* size : {"Text: Normal", "Text: Large"}) {
    Page page(kSizes[4], "{}", catalog());
    for (const char* button : {"Settings", "Look", size, "Touch", "Sound", "Game", "Language",
                               "Close", "Keys", "Hold", "Add a key", "Cancel", "Close", "Close",
                               "Embed", "Close", "Close", "Play Blocks", "Start"}) {
      page.click(button);
      expect_tidy_at_every_size(page, concat(size, " ", button), false);
      page.resize(kSizes[4]);
    }
  }
}

TEST(Layouts, ACanvasThatIsTooSmallShowsEverythingReduced) {
  Page page({200, 120}, "{}", catalog());
  for (const char* button : {"Levels", "New level", "Bricks wall"}) page.click(button);
  for (const Twin& twin : page.twins()) {
    EXPECT_TRUE(twin.box.right() <= 200 && twin.box.bottom() <= 120) << twin.name;
  }
  for (const Cell size : {Cell{1, 1}, Cell{41, 900}, Cell{900, 41}}) page.resize(size);
  EXPECT_TRUE(page.shows("Try"));
}

TEST(Menus, AreTidyAtEverySize) {
  Page page(kSizes[0], "{}", catalog());
  for (const Cell size : kSizes) {
    SCOPED_TRACE(concat(size.x, "x", size.y));
    page.resize(size);
    expect_tidy(page, box_of({}, size));
    for (const char* opener :
         {"Settings", "Blocks modes", "Snake modes", "Bricks modes", "Tag modes"}) {
      SCOPED_TRACE(opener);
      page.click(opener);
      expect_tidy(page, box_of({}, size));
      page.click("Close");
    }
  }
}

}  // namespace
}  // namespace cellcade::testing
