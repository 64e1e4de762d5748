// The daily challenge: its streak, its calendar and its address.
#include "app/tidiness.h"

namespace cellcade::testing {
namespace {

// The first day with a twist is number 5.
Visit on_day(int32_t number, Disk* disk = nullptr, std::string parameters = "{}") {
  return {.parameters = std::move(parameters),
          .disk = disk,
          .date = Visit().date + double{kDay} * (number - 1),
          .games = catalog()};
}

void play_badly_to_the_end(Page& page) {
  page.command("{'command':'resume'}");
  for (int32_t turn = 0; turn < 400 && !page.shows("Again"); ++turn) {
    page.tap("Space");
    page.wait(700);
  }
}

TEST(Daily, AStreakGrowsByTheDayAndEndsWithAMissedOne) {
  Disk disk;
  std::string games;
  for (int32_t days = 0; days < 4; ++days) {
    const std::string title = concat("Today's challenge #", 5 + days);
    Page page(on_day(5 + days, &disk));
    EXPECT_TRUE(page.find(days == 0 ? title : concat(title, " · ", days, "-day streak")));
    page.click("Play today's challenge");
    page.command("{'command':'resume'}");
    page.tap("KeyR");
    page.wait(1100);
    EXPECT_TRUE(state_has(page.state(), concat("{'ranked':true,'seed':", 20816 + days, "}")));
    games += page.state().substr(9, 3);
    EXPECT_FALSE(Page(on_day(5 + days, &disk)).shows(concat(title, " · ", days + 1)));
    play_badly_to_the_end(page);
    EXPECT_TRUE(page.shows(concat("Daily #", 5 + days, " · ")) && page.shows("Next goal: "));
  }
  EXPECT_EQ(games, "blosnabritag");
  EXPECT_TRUE(Page(on_day(8, &disk)).find("Today's challenge #8 · 4-day streak"));
  Page page(on_day(10, &disk));
  EXPECT_TRUE(page.find("Today's challenge #10"));
  page.click("Calendar");
  EXPECT_TRUE(page.find("Streak: 0. Longest: 4."));
}

TEST(Daily, PracticeMakesNoStreak) {
  Disk disk;
  Page page(on_day(8, &disk, "{'daily':'today','speed':'75'}"));
  play_badly_to_the_end(page);
  ASSERT_TRUE(page.find("Again"));
  EXPECT_TRUE(Page(on_day(8, &disk)).find("Today's challenge #8"));
}

TEST(Daily, PracticeLeavesNoResultThoughASnakeBeginsWithPoints) {
  Disk disk;
  Page page(on_day(6, &disk, "{'daily':'today','speed':'75'}"));
  play_badly_to_the_end(page);
  EXPECT_EQ(rows_in(disk, "settings/earned."), 0);
}

TEST(Daily, OneThatTheFirstReleaseDealtOnATwistsDayEarnsItsModesMedalOnce) {
  Disk disk;
  Visit visit = on_day(6, &disk, "{'game':'snake','mode':'garden'}");
  visit.boot = R"(,'note':'{\"version\":1,\"daily\":true,\"seed\":20817}')";
  Page page(visit);
  page.play_as_expert([](const World& world) { return world.status().score >= 15; });
  EXPECT_EQ(std::ranges::count(page.app.session()->prizes(), Prize::Kind::Medal, &Prize::kind), 1);
  while (!page.find("Again")) page.wait(kSecond);
  EXPECT_EQ(rows_in(disk, "settings/earned.days"), 0);
  EXPECT_TRUE(Page(on_day(6, &disk)).find("Today's challenge #6 · 1-day streak"));
}

TEST(Daily, APastDayEarnsItsOwnMedalAndNoStreak) {
  Disk disk;
  Page page(on_day(9, &disk));
  page.click("Calendar");
  EXPECT_TRUE(page.find("January 2027") && page.find("2 Jan 2027") && !page.find("3 Jan 2027"));
  EXPECT_TRUE(page.find("Later month")->disabled);
  page.click("Earlier month");
  EXPECT_TRUE(page.find("25 Dec 2026") && !page.find("24 Dec 2026") &&
              page.find("Earlier month")->disabled);
  page.click("30 Dec 2026");
  expect_tidy_at_every_size(page, "calendar");
  page.click("Play Daily #6");
  EXPECT_NE(page.heard("place").find("'query':'daily=6'"), std::string::npos);
  page.play_as_expert([](const World& world) { return world.status().score >= 25; });
  page.wait(kMinute);
  EXPECT_TRUE(page.find("Silver medal") && page.shows("Daily #6 · Snake: "));
  expect_tidy_at_every_size(page, "daily result");
  page.click("Again");
  EXPECT_TRUE(state_has(page.state(), "{'seed':20817}"));

  Page later(on_day(7, &disk));
  EXPECT_TRUE(later.find("Today's challenge #7"));
  later.click("Calendar");
  EXPECT_TRUE(later.find("30 Dec 2026, Silver medal, Attempted"));
  later.tour({"Close", "Records"});
  EXPECT_TRUE(later.shows("0 of 20 medals · 0 of 36 stars"))
      << "a twist earns nothing for its mode";
}

TEST(Daily, TheAddressNamesADayThatHasCome) {
  EXPECT_TRUE(state_has(Page(on_day(9, nullptr, "{'Daily':' TODAY '}")).state(), "{'seed':20820}"));
  EXPECT_TRUE(state_has(Page(on_day(9, nullptr, "{'daily':'1'}")).state(),
                        "{'mode':'ultra','seed':20812}"));
  for (const char* bad : {"10", "0", "-3", "soon", "99999999999999999999"}) {
    Page page(on_day(9, nullptr, concat("{'daily':'", bad, "'}")));
    EXPECT_EQ(page.state(), "null");
    EXPECT_TRUE(page.find(concat("daily: ", quote(bad), " is not today or a number from 1 to 9.")));
  }
}

TEST(Daily, EveryTwistsStartCardAndBannerFitEveryScreen) {
  for (int32_t number = 5; number < 25; ++number) {
    for (const Cell size : {Cell{320, 400}, Cell{390, 844}, Cell{844, 390}}) {
      SCOPED_TRACE(concat("day ", number, " at ", size.x));
      Visit visit = on_day(number);
      visit.size = size;
      visit.touch = true;
      Page page(visit);
      expect_tidy(page, box_of({}, size), true);
      page.click("Play today's challenge");
      expect_tidy(page, box_of({}, size), true);
    }
  }
}

}  // namespace
}  // namespace cellcade::testing
