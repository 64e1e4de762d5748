// What an embedding page can and cannot do.
#include "app/page.h"

namespace cellcade::testing {
namespace {

using ::testing::IsSubstring;

TEST(Guest, ItsSettingsAreNotStored) {
  Page page;
  page.command(
      "{'command':'set','speed':200,'theme':'light','lang':'ru','sound':false,'controls':'on'}",
      true);
  EXPECT_EQ(page.app.ui().palette().theme, Theme::Light);
  EXPECT_EQ(page.stored, "");
  EXPECT_PRED_FORMAT2(IsSubstring, "theme: \"sepia\" is not",
                      page.command("{'command':'set','lang':'en','theme':'sepia'}", true));
  EXPECT_EQ(page.app.translator().tag(), "ru");
}

TEST(Guest, NothingThatItPlaysReplacesASavedRun) {
  Disk disk;
  const Visit visit{.parameters = "{'game':'blocks','mode':'zen'}", .disk = &disk};
  Page own(visit);
  own.tap("Space");
  own.wait(1000);
  own.tap("Escape");
  const std::string saved = own.state();

  Visit later = visit;
  later.date += kHour;
  Page embedded(later);
  ASSERT_EQ(embedded.state(), saved);
  for (int32_t run = 0; run < 25; ++run) {
    embedded.command("{'command':'input','control':'hard'}", true);
    embedded.command("{'command':'resume'}", true);
    embedded.wait(200);
    embedded.command("{'command':'start','game':'blocks','mode':'zen'}", true);
  }
  later.date += kHour;
  EXPECT_EQ(Page(later).state(), saved);
}

TEST(Guest, WithoutAMenuNoWayLeadsToAnotherGame) {
  Page page({1280, 720}, "{'game':'tag','mode':'cga','menu':'off'}");
  EXPECT_FALSE(page.shows("Games"));
  page.tap("Enter");
  page.tap("Escape");
  EXPECT_TRUE(page.shows("Paused") && !page.shows("Leave"));
  page.send_text("open", read_test_file("replays/snake-wrap.json"));
  EXPECT_TRUE(page.shows("This file cannot be opened: this page keeps to one game."));
  page.command("{'command':'resume'}");
  page.tap("KeyQ");
  page.wait(500);
  EXPECT_TRUE(page.shows("Again") && !page.shows("Games"));
  page.tap("Escape");
  EXPECT_TRUE(page.shows("Tag · CGA") && page.shows("Start"));
  EXPECT_TRUE(Page({1280, 720}, "{'menu':'off'}").shows("menu: needs a game as well."));
  EXPECT_TRUE(Page({1280, 720}, "{'demo':'maybe'}").shows("demo: \"maybe\" is not off or on."));
}

TEST(Guest, OffScreenItPausesAPersonAndDrawsNothing) {
  for (const char* demo : {"on", "off"}) {
    Page page({390, 640}, concat("{'game':'tag','demo':'", demo, "'}"));
    page.command("{'command':'resume'}");
    page.send("{'type':'visibility','visible':false}");
    EXPECT_FALSE(page.app.wants_frame());
    page.send("{'type':'visibility','visible':true}");
    page.frame(0);
    EXPECT_EQ(page.shows("Paused"), std::string_view(demo) == "off");
  }
}

TEST(EmbedScreen, WritesTheChosenGameAndOptions) {
  Page page({1280, 720}, "{}", catalog());
  for (const char* button :
       {"Embed", "Game", "Snake", "Mode", "Wrap", "Size", "Large", "Demo", "Copy"})
    page.click(button);
  EXPECT_TRUE(page.handed.starts_with(
      R"(<iframe src="https://example.org/arcade/?game=snake&amp;mode=wrap&amp;size=3&amp;menu=off&amp;demo=on" title="Snake")"))
      << page.handed;
  for (const char* button : {"Markup: Element", "Other games", "Demo", "Copy"}) page.click(button);
  EXPECT_EQ(page.handed,
            "<script src=\"https://example.org/arcade/embed.js\" defer></script>\n"
            R"(<cellcade-game game="snake" mode="wrap" size="3"></cellcade-game>)");
}

TEST(EmbedScreen, ShowsAllOfTheSnippetAndOffersNoneForAFileOnDisk) {
  Page page({320, 400}, "{}", catalog());
  page.tour({"Settings", "Embed"});
  const Widget snippet = *page.find("Snippet");
  // A character of its font is under 8 pixels wide, and a line is 20 high.
  EXPECT_GE((snippet.box.w - 16) / 8 * ((snippet.box.h - 16) / 20), snippet.text.size());

  Page local({.games = catalog(), .address = "file:///home/me/cellcade.html"});
  local.click("Embed");
  EXPECT_TRUE(local.shows("This copy is a file on your device"));
  EXPECT_FALSE(local.shows("Snippet") || local.shows("Copy"));
}

}  // namespace
}  // namespace cellcade::testing
