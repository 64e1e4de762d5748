// A site with a title and a choice of games of its own.
#include "app/host/site.h"

#include "app/data/records.h"
#include "app/tidiness.h"
#include "run/daily.h"

namespace cellcade::testing {
namespace {

using ::testing::IsSubstring;

Visit site_with(std::string_view settings, std::string parameters = "{}") {
  return {.parameters = std::move(parameters),
          .games = catalog(),
          .boot = concat(",'site':{", settings, "}")};
}

// The names of the widgets that start in this way, in their order and with commas between them.
std::string names_like(const Page& page, std::string_view start) {
  std::string names;
  for (const Widget& widget : page.twins()) {
    if (widget.name.starts_with(start)) names += concat(names.empty() ? "" : ", ", widget.name);
  }
  return names;
}

std::string names_of(const Page& page, Role role) {
  std::string names;
  for (const Widget& widget : page.twins()) {
    if (widget.role == role) names += concat(names.empty() ? "" : ", ", widget.name);
  }
  return names;
}

TEST(SiteGames, EveryListHasOnlyThemInTheirOrder) {
  Page page(site_with("'games':['Five','2048','snake','five']"));
  EXPECT_EQ(page.find(Role::Alert), nullptr);
  EXPECT_PRED_FORMAT2(IsSubstring, "Play Five, Play Merge, Play Snake", names_like(page, "Play "));
  EXPECT_FALSE(page.shows("Play Blocks"));
  EXPECT_PRED_FORMAT2(IsSubstring, "Cellcade: Five, Merge and Snake", page.heard("place"));
  page.click("Awards");
  EXPECT_EQ(names_of(page, Role::Tab), "Five, Merge, Snake");
  page.tour({"Snake", "Back", "Embed", "Game: "});
  EXPECT_EQ(names_of(page, Role::Radio), "Five, Merge, Snake");
  page.tour({"Merge", "Copy"});
  EXPECT_PRED_FORMAT2(IsSubstring, "game=merge", page.handed);
  page.tour({"Close", "Levels", "New level"});
  EXPECT_FALSE(page.shows("Bricks wall"));
  page.tour({"Close", "Close", "Settings"});
  EXPECT_FALSE(page.shows("Handling"));
  const std::string games = page.command("{'command':'games'}");
  EXPECT_TRUE(games.starts_with(R"([{"id":"five")")) << games;
  EXPECT_EQ(games.find(R"("id":"blocks")"), std::string::npos);
}

TEST(SiteGames, NothingOpensAnother) {
  Page whole({1280, 720}, "{}", catalog());
  whole.command("{'command':'start','game':'tag','until':500}");
  const std::string quoted = whole.command("{'command':'replay'}");
  const std::string link = quoted.substr(1, quoted.size() - 2);

  Page page(site_with("'games':['snake']", "{'game':'tag'}"));
  EXPECT_TRUE(page.shows("game: this site does not offer Tag."));
  EXPECT_PRED_FORMAT2(IsSubstring, "game: this site does not offer Tag",
                      page.command("{'command':'start','game':'tag'}"));
  EXPECT_PRED_FORMAT2(IsSubstring, "this site does not offer Tag",
                      page.command(concat("{'command':'replay','load':'", link, "'}")));
  page.send_text("open", link);
  EXPECT_PRED_FORMAT2(IsSubstring, "this site does not offer Tag", page.find(Role::Alert)->name);
  EXPECT_EQ(page.state(), "null");
}

TEST(SiteGames, WhatIsStoredForAnotherComesBackWithIt) {
  Disk disk = disk_from(read_test_file("stored/export-1.txt"));
  {
    const Page first({.disk = &disk, .games = catalog()});
  }
  const Disk before = disk;
  Visit visit = site_with("'games':['flap']");
  visit.disk = &disk;
  Page page(visit);
  EXPECT_EQ(page.find(Role::Alert), nullptr);
  page.click("Levels");
  EXPECT_FALSE(page.shows("Play level"));
  EXPECT_EQ(disk, before);

  Page again({.disk = &disk, .games = catalog()});
  again.click("Levels");
  EXPECT_TRUE(again.shows("Play level"));
}

TEST(SiteGames, TheDailyIsEverybodysAndItsOtherDaysBreakNoStreak) {
  Site site(catalog());
  ASSERT_TRUE(site.offer(std::to_array<std::string>({"tag", "snake"})).empty());
  Records records(catalog());
  const uint32_t first = kFirstTwistDay + 30;
  const uint32_t today = first + 3 * size_of(catalog());
  std::vector<uint32_t> offered;
  for (uint32_t day = first; day < today; ++day) {
    const std::optional<Plan> plan = site.daily(day);
    EXPECT_NE(plan.has_value(), site.skips(day));
    if (!plan) continue;
    EXPECT_EQ(plan, daily_plan(catalog(), day));
    offered.push_back(day);
    // The second day is missed.
    if (offered.size() == 2) continue;
    Record record;
    record.id = concat(day);
    record.table = table_of(*plan);
    record.seed = day;
    record.ranked = record.daily = true;
    record.outcome = Outcome::Lost;
    records.load(record);
  }
  ASSERT_EQ(offered.size(), 6U);
  EXPECT_EQ(records.streak(today, site), 4);
  EXPECT_EQ(records.longest_streak(site), 4);
  EXPECT_LT(records.longest_streak(Site(catalog())), 4);
}

TEST(SiteGames, OnADayWithNoChallengeTheFriendBannerHasTheWholeWidth) {
  const Page page(site_with("'games':['five']"));
  EXPECT_FALSE(page.shows("Today's challenge"));
  EXPECT_LT(page.find("Play a friend")->box.x, 200);
}

TEST(SiteSettings, TheFirstMistakesAreNamedAndTheSitePlays) {
  Page page(
      site_with("'games':['pong'],'mistakes':[{'code':'unknownName','line':4,'text':'titel'}]"));
  EXPECT_EQ(page.find(Role::Alert)->name,
            "settings.txt: line 4: \"titel\" is not a setting; the settings are title, games, "
            "server, storage, address, fullscreen.\n"
            "settings.txt: \"pong\" is not a game; the games are blocks, snake, bricks, tag, "
            "mines, merge, flap, five.");
  page.click("Play Blocks");
  EXPECT_TRUE(page.shows("Start"));

  const Page many(site_with("'games':['a','b','c','d','e','snake']"));
  EXPECT_EQ(std::ranges::count(many.find(Role::Alert)->name, '\n'), 2);
}

TEST(SiteTitle, IsInTheTabAndTheBrowserDrawsItWhereTheTypefaceCannot) {
  Page plain(site_with("'title':'Corner Arcade'"));
  EXPECT_PRED_FORMAT2(IsSubstring, "'title':'Corner Arcade'", plain.heard("place"));
  EXPECT_EQ(plain.find(Role::UserText), nullptr);
  plain.click("Play Snake");
  EXPECT_PRED_FORMAT2(IsSubstring, "Snake · Garden · Corner Arcade", plain.heard("place"));

  Visit phone = site_with("'title':'The Corner Arcade'");
  phone.size = {390, 844};
  EXPECT_EQ(Page(phone).find(Role::UserText), nullptr);

  Page other(site_with("'title':'遊戲 <b>%1</b>'"));
  EXPECT_EQ(other.find(Role::UserText)->name, "遊戲 <b>%1</b>");
  expect_tidy_at_every_size(other, "home", false);
}

}  // namespace
}  // namespace cellcade::testing
