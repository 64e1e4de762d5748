// Joining the leaderboards, which runs are then sent, and leaving again.
#include "app/data/autosave.h"
#include "app/leaderboard_page.h"

namespace cellcade::testing {
namespace {

void confirm_change(LeaderboardPage& page, std::string_view name) {
  page.be_member(name);
  page.tell("{'type':'membershipChanged'}");
}

void play_on(LeaderboardPage& page, Tick time) {
  page.play_as_expert([time](const World& world) { return world.time() >= time; });
}

TEST(Membership, NothingIsSentBeforeThePlayerHasAgreed) {
  LeaderboardPage page;
  page.finish_with(5);
  page.click("Share");
  EXPECT_NE(page.handed.find("#replay="), std::string::npos);
  page.tour({"Close", "Leaderboard", "Join the leaderboards"});
  expect_tidy_at_every_size(page, "joining");
  for (const std::string& name : {std::string("  "), std::string(65, 'x')}) {
    page.type("Your name", name);
    EXPECT_TRUE(page.find("Agree and join")->disabled);
  }
  EXPECT_TRUE(page.find("This name is too long."));
  page.type("Your name", " Ada ");
  EXPECT_TRUE(page.posted().empty() && page.heard("changeMembership").empty());

  page.click("Agree and join");
  EXPECT_EQ(page.heard("changeMembership"), "{'type':'changeMembership','name':'Ada'}");
  confirm_change(page, "Ada");
  EXPECT_TRUE(page.find("Your name and entries"));
  const std::vector<msg::PostRun> runs = page.posted();
  ASSERT_FALSE(runs.empty());
  EXPECT_EQ(runs[0].replay, encode_replay(page.app.session()->replay()));
}

TEST(Membership, JoiningSendsTheBestRunAndTheBestOfLaterDays) {
  Disk disk;
  const double today = Visit().date;
  for (const auto& [days_ago, points] :
       {std::pair{30, 20}, {20, 14}, {3, 10}, {3, 4}, {1, 4}, {0, 7}}) {
    LeaderboardPage({.parameters = kGarden, .disk = &disk, .date = today - 1.0 * days_ago * kDay})
        .finish_with(points);
  }
  LeaderboardPage page({.disk = &disk});
  page.tour({"Settings", "Leaderboards"});
  page.type("Your name", "Ada");
  page.click("Agree and join");
  confirm_change(page, "Ada");
  std::vector<int64_t> ages;
  for (const msg::PostRun& run : page.posted()) {
    EXPECT_TRUE(disk.contains("replays/" + run.key));
    ages.push_back(static_cast<int64_t>(today) / kDay - run.date / kDay);
  }
  EXPECT_EQ(ages, (std::vector<int64_t>{30, 3, 0}));
}

TEST(Membership, ARunIsSentOnceAndItsResultSaysWhatBecameOfIt) {
  LeaderboardPage page({.parameters = "{'game':'snake','seed':'1','group':'7b'}"});
  page.be_member();
  page.finish_with(5);
  page.wait(3 * kSecond);
  const std::vector<msg::PostRun> runs = page.posted();
  ASSERT_EQ(runs.size(), 1U);
  EXPECT_EQ(runs[0].group, "7b");
  EXPECT_EQ(runs[0].merit, page.app.session()->world().status().score);
  page.answer(standings(9));
  EXPECT_TRUE(page.find("Sending"));
  const Box again = page.find("Again")->box;

  const std::string news = concat("{'type':'runPosted','key':'", runs[0].key, "',");
  page.tell(concat(news, refusal_field("unreachable"), ",'waits':true}"));
  EXPECT_TRUE(page.find("The server does not answer. This run will be sent later."));
  EXPECT_EQ(page.find("Again")->box, again);
  page.tell(concat(news, refusal_field("other"), ",'waits':false}"));
  EXPECT_TRUE(page.find("Refused") && page.find("The server has refused: In its own words."));

  page.accept(runs[0]);
  page.answer(standings(10, 4));
  EXPECT_TRUE(page.find("Place 4 of 10"));
  EXPECT_EQ(page.find("Again")->box, again);
  expect_tidy_at_every_size(page, "result", false);
  EXPECT_TRUE(page.posted().empty());
}

TEST(Membership, OnlyRankedRunsOfOnePlayerAreSent) {
  for (const char* parameters : {"{'game':'snake','speed':'50'}", "{'game':'snake','demo':'on'}",
                                 "{'game':'snake','mode':'duel','players':'2'}"}) {
    LeaderboardPage page({.parameters = parameters});
    page.be_member();
    page.command("{'command':'resume'}");
    page.wait(30 * kSecond);
    page.tell("{'type':'back','depth':0}");
    EXPECT_TRUE(page.posted().empty()) << parameters;
  }
}

TEST(Membership, WhatARunHasReachedIsSentWhenItIsLeftOrBecomesPractice) {
  for (const bool rewinds : {false, true}) {
    for (const Tick time : {5 * kSecond, 15 * kSecond}) {
      LeaderboardPage page;
      page.be_member();
      play_on(page, time);
      const Replay reached = page.app.session()->replay();
      page.tap("Escape");
      EXPECT_TRUE(page.posted().empty());
      page.click(rewinds ? "Rewind" : "Leave");
      const std::vector<msg::PostRun> runs = page.posted();
      ASSERT_EQ(runs.size(), time >= kShortestKept ? 1U : 0U);
      if (runs.empty()) continue;
      const Result<Replay> sent = decode_replay(catalog(), runs[0].replay.value_or(""));
      EXPECT_TRUE(sent && sent->ranked() && sent->end == reached.end);
    }
  }
}

TEST(Membership, SharingWaitsAMomentForTheShortLink) {
  LeaderboardPage page;
  page.be_member();
  page.finish_with(5);
  page.click("Share");
  EXPECT_EQ(page.handed, "");
  page.accept(page.posted().at(0));
  EXPECT_EQ(page.handed, "https://example.org/arcade/#run=abc123def456&challenge=1");
  expect_tidy_at_every_size(page, "share");
  page.tour({"Short link", "Copy"});
  EXPECT_NE(page.handed.find("#replay="), std::string::npos);

  page.tour({"Close", "Again"});
  page.finish_with(9);
  page.handed.clear();
  page.click("Share");
  page.wait(kSecond);
  EXPECT_NE(page.handed.find("#replay="), std::string::npos);
  EXPECT_FALSE(page.find("Short link"));
}

TEST(Membership, ASharedRecordGoesUpWithTheDateOnWhichItWasPlayed) {
  Disk disk;
  LeaderboardPage({.parameters = kGarden, .disk = &disk}).finish_with(5);
  LeaderboardPage page({.disk = &disk, .date = Visit().date + 3.0 * kDay});
  page.be_member();
  page.tour({"Records", "Best", "1. ", "Share"});
  const msg::PostRun run = page.posted().at(0);
  EXPECT_EQ(run.date / kDay, static_cast<int64_t>(Visit().date) / kDay);
  page.accept(run);
  EXPECT_NE(page.handed.find("#run="), std::string::npos);
}

TEST(Membership, RemovingTakesASecondPressAndAFailureIsTold) {
  LeaderboardPage page({});
  page.be_member();
  page.tour({"Settings", "Leaderboards"});
  EXPECT_TRUE(page.find("Rename")->disabled);
  expect_tidy_at_every_size(page, "membership");
  page.click("Remove my entries");
  expect_tidy_at_every_size(page, "removing");
  EXPECT_EQ(page.heard("changeMembership"), "");
  page.click("Remove them");
  EXPECT_EQ(page.heard("changeMembership"), "{'type':'changeMembership'}");
  const std::string failure = concat("{'type':'membershipChanged',", refusal_field("failed"), "}");
  const std::string words =
      "The server has a problem. Your name and your entries are as they were.";
  page.tell(failure);
  EXPECT_TRUE(page.find(words));

  page.tour({"Remove them", "Close"});
  EXPECT_FALSE(page.find(words));
  page.tell(failure);
  EXPECT_TRUE(page.find(words));

  page.tour({"Leaderboards", "Remove my entries", "Remove them"});
  confirm_change(page, "");
  EXPECT_TRUE(page.shows("Your entries are removed"));
}

}  // namespace
}  // namespace cellcade::testing
