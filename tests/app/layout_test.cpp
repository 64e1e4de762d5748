// Every screen at every size: nothing off screen, overlapping or too small to touch.
#include "app/input/keymap.h"
#include "app/play/titles.h"
#include "app/tidiness.h"

namespace cellcade::testing {
namespace {

class Layout : public ::testing::TestWithParam<Plan> {
 protected:
  static std::string address(bool touch) {
    return concat("{'game':'", GetParam().info().id, "','mode':'", GetParam().mode->id,
                  "','controls':'", touch ? "on" : "off", "'}");
  }
};

// However small the screen, the overlay has the mode's first two figures, such as both scores.
void expect_leading_figures(const Page& page) {
  int32_t looked_for = 0;
  for (const Figure& figure : page.app.session()->world().status().figures) {
    if (figure.use != FigureUse::Overlay || looked_for++ >= 2) continue;
    EXPECT_TRUE(page.shows(concat(label_of(figure).english(), " "))) << figure.id;
  }
}

TEST_P(Layout, ARunIsTidyAtEverySize) {
  for (const bool touch : {false, true}) {
    Page page(kSizes[0], address(touch));
    const auto check_sizes = [&](const char* screen, bool playing) {
      for (const Cell size : kSizes) {
        SCOPED_TRACE(concat(screen, " at ", size.x, "x", size.y, touch ? " by touch" : ""));
        page.resize(size);
        expect_tidy(page, box_of({}, size), true);
        EXPECT_TRUE(!playing || (page.shows("Speed") && page.shows("Pause")));
        const bool cramped = size.x < 390 || (touch && size.y < 500);
        // In a narrow bar, a third vital figure, such as the time left, takes the best's place.
        const bool gives_way =
            size.x <= 400 && page.app.session()->world().status().vital_figures > 2;
        EXPECT_TRUE(!playing || page.shows("Best") || cramped || gives_way);
        if (playing) expect_leading_figures(page);
        EXPECT_TRUE(!playing || page.shows("Games") || size.y <= 400);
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
    EXPECT_TRUE(binding.offer != Offer::Button || page.shows(binding.label.english))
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

TEST_P(Layout, AReplayAndARaceAreTidyAtEverySize) {
  if (is_example(GetParam())) GTEST_SKIP() << "nobody has stored one";
  for (const bool touch : {false, true}) {
    Page page(kSizes[0], address(touch));
    page.send_text("open", read_test_file(concat("replays/", GetParam().info().id, "-",
                                                 GetParam().mode->id, ".json")));
    expect_tidy_at_every_size(page, "viewer");
    page.click("Beat this");
    expect_tidy_at_every_size(page, "ready to race");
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

TEST(Layouts, TheLabAndTheTwistsAreTidy) {
  Page page;
  const auto tour = [&](std::initializer_list<const char*> buttons) {
    for (const char* button : buttons) {
      page.click(button);
      expect_tidy_at_every_size(page, button, false);
    }
  };
  tour({"Snake modes", "Twists", "Darkness", "OK", "Games", "Blocks modes", "Custom", "Rules", "OK",
        "Open fumen", "Close", "Paint a board", "Details", "Close", "Share", "Position as fumen"});
  // The first of these two pages has a comment.
  page.send_text("open", "v115@vhBRQYCAIuBAATpB");
  expect_tidy_at_every_size(page, "pages");
}

INSTANTIATE_TEST_SUITE_P(EveryMode, Layout, ::testing::ValuesIn(every_mode()),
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
  for (const Widget& twin : page.twins()) {
    EXPECT_TRUE(twin.box.right() <= 200 && (twin.scrolls || twin.box.bottom() <= 120)) << twin.name;
  }
  for (const Cell size : {Cell{1, 1}, Cell{41, 900}, Cell{900, 41}}) page.resize(size);
  EXPECT_TRUE(page.shows("Try"));
}

// The shipped games over and over, to make a catalog of any length.
std::vector<Entry> catalog_of(int32_t count) {
  std::vector<Entry> games;
  while (size_of(games) < count) games.push_back(catalog()[games.size() % catalog().size()]);
  return games;
}

// The parameters are the number of games, the language and the size of the text.
class Catalogs : public ::testing::TestWithParam<std::tuple<int32_t, const char*, const char*>> {};

TEST_P(Catalogs, HomeAndItsMenusAreTidyAtEverySize) {
  const auto [count, language, text_size] = GetParam();
  const std::vector<Entry> games = catalog_of(count);
  Disk disk = disk_from(read_test_file("stored/export-1.txt"));
  disk["settings/text"] = concat(R"({"id":"text","version":1,"value":")", text_size, "\"}");
  disk["settings/motion"] = R"({"id":"motion","version":1,"value":"reduced"})";
  Page page({.parameters = concat("{'lang':'", language, "'}"), .disk = &disk, .games = games});
  if (page.shows("Dismiss")) page.click("Dismiss");
  expect_tidy_at_every_size(page, "home");
  const auto is_card = [](const Widget& it) { return it.name.ends_with(" modes"); };
  EXPECT_EQ(std::ranges::count_if(page.twins(), is_card), count);

  std::vector<std::string> way = {"Settings", "Keys",  "Game",    "Close", "Close",
                                  "Embed",    "Game",  "Close",   "Close", "Close",
                                  "Levels",   "Close", "Records", "Close"};
  for (const Entry& game : std::span(games).first(count == 4 ? 4 : 1)) {
    way.insert(way.end(), {concat(game.info->title.english, " modes"), "Games"});
  }
  for (const std::string& button : way) {
    page.click(button);
    if (button != "Close" && button != "Games") expect_tidy_at_every_size(page, button);
  }
}

INSTANTIATE_TEST_SUITE_P(Of, Catalogs,
                         ::testing::Combine(::testing::Values(1, 4, 20),
                                            ::testing::Values("en", "zh-Hans", "zh-Hant", "ru"),
                                            ::testing::Values("normal", "large")));

// The parameter is the language.
// The fields of a scenario that plays the game to its end.
std::string way_to_end(const Info& info) {
  if (info.id == "mines") return "'setup':{'board':['*..']},'inputs':[[9,'open',2]]";
  if (info.id == "merge") return "'setup':{'board':['abc','bca','cab']}";
  if (info.id == "five") return "'setup':{'board':['XXXX','OOOO']},'inputs':[[9,'place',4]]";
  // A game in real time ends if a player only presses its last control once a minute.
  const std::string control = control_ids(info, info.modes[0].bindings.back());
  std::string inputs = "[]";
  for (Tick at = 14 * kMinute; at > 0; at -= kMinute) {
    inputs.insert(1, concat("[", at, ",'", control, "']", inputs.size() > 2 ? "," : ""));
  }
  return "'inputs':" + inputs;
}

class LargeText : public ::testing::TestWithParam<const char*> {};

TEST_P(LargeText, EachGameIsTidyAtEverySizeFromItsStartToItsResult) {
  for (const Entry& game : catalog()) {
    SCOPED_TRACE(game.info->id);
    Disk disk = {{"settings/text", R"({"id":"text","version":1,"value":"large"})"}};
    Page page({.parameters = concat("{'controls':'on','lang':'", GetParam(), "','game':'",
                                    game.info->id, "'}"),
               .disk = &disk,
               .games = catalog()});
    expect_tidy_at_every_size(page, "ready");
    page.command("{'command':'resume'}");
    expect_tidy_at_every_size(page, "playing");
    page.tap("Escape");
    expect_tidy_at_every_size(page, "paused");
    page.command(concat("{'command':'start','game':'", game.info->id, "',", way_to_end(*game.info),
                        ",'until':900000}"));
    page.wait(1500);
    ASSERT_TRUE(page.shows("Again"));
    expect_tidy_at_every_size(page, "result");
  }
}

INSTANTIATE_TEST_SUITE_P(In, LargeText, ::testing::Values("en", "zh-Hans", "zh-Hant", "ru"));

}  // namespace
}  // namespace cellcade::testing
