// Medals, stars and awards as a player meets them: earned, shown, kept and merged.
#include "app/tidiness.h"

namespace cellcade::testing {
namespace {

std::string earned_in(const Disk& disk) {
  constexpr std::string_view kPrefix = "settings/earned.";
  std::string facts;
  for (const auto& [key, row] : disk) {
    if (key.starts_with(kPrefix)) facts += key.substr(kPrefix.size()) + " ";
  }
  return facts;
}

// A row as the first release wrote it.
void add_record(Disk& disk, std::string_view table, std::string_view fields,
                std::string_view figures = "") {
  const std::string id = concat("run", size_of(disk));
  std::string row = concat("{'id':'", id, "','version':1,'table':'", table,
                           "','date':1798202385127,'board':0,'pinned':false,'splits':[],", fields,
                           ",'figures':[", figures, "]}");
  std::ranges::replace(row, '\'', '"');
  disk["records/" + id] = row;
}

TEST(Progress, KeysEarnAMedalAndStarsThatAreKept) {
  Disk disk;
  Page page({.parameters = "{'game':'snake','mode':'maze','seed':'1'}", .disk = &disk});
  EXPECT_TRUE(page.find("Next star · Finish the level"));
  page.play_as_expert([](const World& world) { return world.status().reached == 2; });
  EXPECT_TRUE(page.heard("say").find("3 new stars") != std::string::npos);
  const std::string facts = earned_in(disk);
  for (const char* fact : {"medal.snake.maze.bronze", "star.snake.maze.1.1", "star.snake.maze.1.2",
                           "star.snake.maze.1.3"}) {
    EXPECT_NE(facts.find(fact), std::string::npos) << fact << " is not among " << facts;
  }
  page.wait(40 * kSecond);
  for (const char* words :
       {"Bronze medal", "Next goal: Silver, Score 60", "3 new stars, 3 of 36 stars"}) {
    EXPECT_TRUE(page.shows(words)) << words;
  }
  expect_tidy_at_every_size(page, "result");

  Page later({.disk = &disk});
  later.tour({"Snake modes", "Maze"});
  EXPECT_TRUE(later.find("Level 1, 3 of 3 stars") && later.find("Bronze medal"));
  EXPECT_FALSE(later.find("Level 2")->disabled);
  EXPECT_TRUE(later.find("Level 3")->disabled);
  expect_tidy_at_every_size(later, "game page");
}

TEST(Progress, KeysEarnAnAwardThatUnlocksALook) {
  Disk disk;
  Page page({.parameters = "{'game':'snake','size':'1','seed':'1'}", .disk = &disk});
  page.play_as_expert([](const World& world) { return world.feats().awards != 0; });
  EXPECT_TRUE(page.shows("Award: Gobble"));
  EXPECT_NE(earned_in(disk).find("award.snake.gobble "), std::string::npos);
  page.wait(10 * kSecond);
  EXPECT_TRUE(page.shows("Award: Gobble, Eat three times") && page.shows("New look: Lagoon"));
  page.tour({"Games", "Awards"});
  EXPECT_TRUE(page.shows("Gobble, Earned") && !page.find("Lagoon")->disabled);
}

TEST(Progress, WithPlatinumTheNextGoalIsAnAwardAndThenTheBestScore) {
  Disk disk;
  const auto result_after = [&](std::string_view fact) {
    disk[concat("settings/earned.", fact)] =
        concat(R"({"id":"earned.)", fact, R"(","version":1,"value":"yes"})");
    Page page({.parameters = "{'game':'snake','seed':'1'}", .disk = &disk});
    page.play_as_expert([](const World& world) { return world.status().score > 3; });
    page.wait(5 * kSecond);
    const auto is_goal = [](const Widget& it) { return it.name.starts_with("Next goal"); };
    return std::ranges::find_if(page.twins(), is_goal)->name;
  };
  EXPECT_TRUE(result_after("medal.snake.garden.platinum").starts_with("Next goal: Close shave"));
  std::string goal;
  for (const Award& award : catalog()[1].info->awards)
    goal = result_after(concat("award.snake.", award.id));
  EXPECT_EQ(goal, "Next goal: beat your best of 4.");
}

TEST(Progress, APrizeIsEarnedOnlyOnce) {
  Disk disk;
  for (const bool first : {true, false}) {
    Page page({.parameters = "{'game':'snake','seed':'1'}", .disk = &disk});
    page.play_as_expert([](const World& world) { return world.status().score >= 12; });
    page.wait(10 * kSecond);
    EXPECT_EQ(page.heard("say").find("Bronze medal") != std::string::npos, first);
    EXPECT_EQ(page.stored.find("earned.") != std::string::npos, first);
    EXPECT_TRUE(page.find("Bronze medal") && page.shows("Next goal: Silver"));
  }
}

TEST(Progress, PracticeEarnsNothing) {
  Disk disk;
  Page page(
      {.parameters = "{'game':'snake','mode':'maze','seed':'1','speed':'50'}", .disk = &disk});
  page.play_as_expert([](const World& world) { return world.status().reached == 2; }, 2);
  EXPECT_TRUE(state_has(page.state(), "{'ranked':false,'level':2}"));
  page.wait(80 * kSecond);
  EXPECT_TRUE(page.shows("Next goal: Bronze") && !page.shows("Bronze medal"));
  EXPECT_EQ(earned_in(disk), "");
  const Page later({.disk = &disk});
  EXPECT_EQ(earned_in(disk), "");
}

TEST(Progress, APrizeIsAnnouncedBesideTheFieldAndThenGoes) {
  Page page({.parameters = "{'game':'snake','seed':'1'}"});
  page.play_as_expert([](const World& world) { return world.status().score >= 10; });
  ASSERT_TRUE(page.find("Bronze medal"));
  for (const bool touch : {false, true}) {
    if (touch) page.send("{'type':'touched'}");
    expect_tidy_at_every_size(page, "prize");
    for (const Cell size : kSizes) {
      page.resize(size);
      EXPECT_FALSE(overlaps(page.find("Bronze medal")->box, page.find(Role::Playfield)->box));
    }
  }
  page.wait(2600);
  EXPECT_FALSE(page.find("Bronze medal") && !page.find("Again"));
}

TEST(Progress, TheFirstReleasesRecordsGiveTheirMedalsLevelsAndStreak) {
  Disk disk;
  const char* ranked = ",'seed':1,'ranked':true,'daily':false";
  add_record(disk, "blocks/sprint", concat("'score':0,'time':95000,'status':'won'", ranked));
  add_record(disk, "snake/garden",
             "'score':500,'time':95000,'status':'lost','seed':1,'ranked':false,'daily':false");
  add_record(disk, "bricks/campaign", concat("'score':4100,'time':95000,'status':'lost'", ranked),
             "['Level',4,0,0]");
  add_record(disk, "tag/match/arena=2/strength=2",
             concat("'score':50,'time':90000,'status':'won'", ranked));
  add_record(disk, "snake/wrap",
             "'score':65,'time':9000,'status':'lost','seed':20813,'ranked':true,'daily':true");
  add_record(disk, "bricks/endless",
             "'score':9,'time':9000,'status':'lost','seed':20814,'ranked':true,'daily':true");
  const Visit visit{.disk = &disk, .date = Visit().date + 3.0 * kDay, .games = catalog()};
  Page page(visit);
  EXPECT_EQ(
      earned_in(disk),
      "days.20800.0,0,0,0,0,0,0,0,0,0,0,0,0,65,9 medal.blocks.sprint.gold "
      "medal.bricks.campaign.silver "
      "medal.snake.wrap.silver medal.tag.match.silver star.bricks.campaign.1.1 "
      "star.bricks.campaign.2.1 star.bricks.campaign.3.1 star.tag.match.2.1 star.tag.match.2.2 ");
  EXPECT_TRUE(page.find("Today's challenge #4 · 2-day streak") && page.find("3 of 90 stars"));
  page.click("Bricks modes");
  EXPECT_FALSE(page.find("Level 4")->disabled);
  EXPECT_TRUE(page.find("Level 5")->disabled);

  page.tour({"Games", "Records"});
  EXPECT_TRUE(page.find("Blocks Sprint, Gold medal, Best 1:35.000") &&
              page.find("3 of 40 medals · 0 of 90 stars · 0 of 13 awards"));
  expect_tidy_at_every_size(page, "overview");
  page.click("Blocks Sprint");
  EXPECT_TRUE(page.shows("1. 1:35.000"));
  EXPECT_EQ(Page(visit).stored, "") << "nothing is written twice";
}

TEST(Progress, TwoTabsAddUpAndKeepOnlyADaysBestRow) {
  Disk disk;
  const auto play = [](Page& page, int32_t score) {
    page.play_as_expert([score](const World& world) { return world.status().score >= score; });
    page.tap("Escape");
  };
  // Both are open before either has stored anything, and the one that is behind writes last.
  const Visit visit{.parameters = "{'daily':'today'}",
                    .disk = &disk,
                    .date = Visit().date + kDay,
                    .games = catalog()};
  Page ahead(visit);
  Page behind(visit);
  play(ahead, 60);
  play(behind, 20);
  Page later({.disk = &disk, .date = visit.date, .games = catalog()});
  EXPECT_EQ(rows_in(disk, "settings/earned.days."), 1);
  later.click("Calendar");
  EXPECT_TRUE(later.find("26 Dec 2026, Silver medal, Attempted"));
  later.tour({"Close", "Records"});
  EXPECT_TRUE(later.shows("2 of 20 medals"));
}

TEST(Progress, RowsOfTheSameDaysMergeIntoOneWithEachDaysBest) {
  // Day 20815 is won by the higher score, and day 20816 by the shorter time.
  const std::string start = "earned.days.20800.0,0,0,0,0,0,0,0,0,0,0,0,0,0,";
  Disk disk;
  for (const char* end : {"7,40,90000", "0,50,95000,12"}) {
    disk[concat("settings/", start, end)] =
        concat(R"({"id":")", start, end, R"(","version":1,"value":"yes"})");
  }
  const Page page({.disk = &disk});
  EXPECT_EQ("earned." + earned_in(disk), start + "7,50,90000,12 ");
}

TEST(Progress, RowsThatMakeNoSenseAreIgnoredAndKept) {
  Disk disk;
  for (const char* fact : {"", "medal", "medal.snake.garden.tin", "medal.chess.blitz.gold",
                           "star.snake.maze.99.1", "star.snake.maze.1.4", "star.snake.garden.1.1",
                           "award.tag.none", "days.-32.5", "days.20801.5", "days.20800.5,x"}) {
    disk[concat("settings/earned.", fact)] =
        concat(R"({"id":"earned.)", fact, R"(","version":1,"value":"yes"})");
  }
  const Disk before = disk;
  Page page({.disk = &disk});
  page.click("Records");
  EXPECT_TRUE(page.find("0 of 20 medals · 0 of 36 stars · 0 of 13 awards"));
  EXPECT_EQ(disk, before);
}

TEST(Awards, UnlockLooksThatChangeOnlyThePicture) {
  Disk disk;
  disk["settings/earned.award.blocks.four"] =
      R"({"id":"earned.award.blocks.four","version":1,"value":"yes"})";
  const auto look = [&] {
    Page page({.parameters = "{'game':'blocks','mode':'zen','seed':'1'}", .disk = &disk});
    std::vector<float> radii;
    for (const Quad& quad : page.app.ui().all_shapes()) radii.push_back(quad.radius);
    return std::pair(radii, page.state());
  };
  const auto usual = look();
  Page page({.disk = &disk});
  page.click("Awards");
  EXPECT_TRUE(page.find("1 of 13 awards") && page.shows("Four at once, Earned") &&
              page.shows("Corkscrew, Not earned yet"));
  EXPECT_TRUE(page.find("Neon, Needs 4 awards")->disabled);
  expect_tidy_at_every_size(page, "awards");
  page.click("Sweets");
  EXPECT_NE(look().first, usual.first);
  EXPECT_EQ(look().second, usual.second);

  disk["settings/skin.blocks"] = R"({"id":"skin.blocks","version":1,"value":"neon"})";
  EXPECT_EQ(look().first, usual.first) << "a look that is still locked is not shown";
}

}  // namespace
}  // namespace cellcade::testing
