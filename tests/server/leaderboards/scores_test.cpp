// Sending runs, and reading the leaderboards that they make.
#include "fixture.h"
#include "games/catalog.h"
#include "run/daily.h"
#include "run/table.h"
#include "server/leaderboards/crypto.h"

namespace cellcade::server {
namespace {

TEST_P(Leaderboards, ARunIsStoredWithItsRecomputedScoreAndOutlastsARestart) {
  const Replay run = garden_run(6, 1);
  const Said first = send("Ann", run, ",'score':999,'time':1,'table':'tag/cga'");
  EXPECT_EQ(first.status, 201);
  EXPECT_EQ(first.text(), concat(R"({"id":")", first["id"], R"(","rank":1,"name":"Ann","score":6,)",
                                 R"("time":)", run.end, R"(,"table":"snake/garden"})"));
  EXPECT_TRUE(is_run_id(first["id"]));
  stop();
  const Said again = send("Ann", run);
  EXPECT_EQ(again.status, 200);
  EXPECT_EQ(again.text(), first.text());
  EXPECT_EQ(metric("runs_played_total"), 0);
  EXPECT_EQ(get("replays/" + first["id"]).text(), encode_replay(run));
  EXPECT_EQ(get("replays/" + new_run_id()).outcome(), "404 notFound");
  EXPECT_EQ(get("replays/%00'\xFF").outcome(), "404 notFound");
}

TEST_P(Leaderboards, APlayerHasOneEntryAndEveryRunKeepsItsLink) {
  const Said early = send("Ann", garden_run(5, 1));
  EXPECT_EQ(send("Bob", garden_run(6, 2))["rank"], "1");
  EXPECT_EQ(send("Ann", garden_run(7, 3))["rank"], "1");
  const Said worse = send("Ann", garden_run(4, 4));
  EXPECT_EQ(worse["score"], "4");
  EXPECT_EQ(garden().rows(), "1 Ann 7, 2 Bob 6");
  EXPECT_EQ(garden()["players"], "2");
  for (const Said& run : {early, worse}) EXPECT_EQ(get("replays/" + run["id"]).status, 200);
}

TEST_P(Leaderboards, ATieGoesToWhoSentFirst) {
  const Said first = send("Bob", garden_run(5, 1));
  EXPECT_EQ(send("Ann", garden_run(5, 2), ",'age':600")["rank"], "2");
  send("Bob", garden_run(5, 3));
  EXPECT_EQ(garden().rows(), "1 Bob 5, 2 Ann 5");
  EXPECT_NE(garden().text().find(first["id"]), std::string::npos);
}

TEST_P(Leaderboards, AModeThatRanksByTimePutsTheFastestFirst) {
  const Replay fast = ranked_run(plan_at("blocks/dig", 1), kMinute);
  const Replay slow = ranked_run(plan_at("blocks/dig", 1), kMinute, {.reaction_ms = 300});
  ASSERT_LT(fast.end, slow.end);
  EXPECT_EQ(send("Slow", slow)["time"], concat(slow.end));
  EXPECT_EQ(send("Fast", fast)["rank"], "1");
  EXPECT_EQ(send("Slow", slow)["rank"], "2");
}

TEST_P(Leaderboards, EachSetOfOptionsHasItsOwnTableInAnySpelling) {
  EXPECT_EQ(send("Ann", ranked_run(plan_at("snake/maze/level=2", 1), 9000))["table"],
            "snake/maze/level=2");
  EXPECT_EQ(get("boards?table=Snake/MAZE/level%3D2")["players"], "1");
  EXPECT_EQ(get("boards?table=snake/maze").text(), R"({"entries":[],"players":0})");
  EXPECT_EQ(get("boards?table=snake/maze/level=999").outcome(), "404 notFound");
}

TEST_P(Leaderboards, PagesAndNeighbours) {
  uint32_t seed = 0;
  for (const char* name : {"A", "B", "C", "D", "E", "F", "G"}) send(name, garden_run(4, ++seed));
  EXPECT_EQ(garden("limit=2", "B").rows(), "1 A 4, 2 B* 4");
  EXPECT_EQ(garden("offset=5&limit=100").rows(), "6 F 4, 7 G 4");
  EXPECT_EQ(garden("offset=7").rows(), "");
  EXPECT_EQ(garden("limit=0", "D").rows("around"), "2 B 4, 3 C 4, 4 D* 4, 5 E 4, 6 F 4");
  EXPECT_EQ(garden("", "A").rows("around"), "1 A* 4, 2 B 4, 3 C 4");
  EXPECT_EQ(garden("", "G").rows("around"), "5 E 4, 6 F 4, 7 G* 4");
  EXPECT_EQ(garden("", "Stranger").text(), garden().text());
}

TEST_P(Leaderboards, DaysEndAtMidnightAndWeeksOnSunday) {
  send("Monday", garden_run(4, 1), ",'age':3600");
  send("Sunday", garden_run(5, 2), ",'age':3601");
  send("Monday", garden_run(6, 3), concat(",'age':", 7 * kDaySeconds));
  send("Ancient", garden_run(7, 4), ",'age':900000000000");
  EXPECT_EQ(garden("period=all").rows(), "1 Ancient 7, 2 Monday 6, 3 Sunday 5");
  for (const char* period : {"period=day", "period=week"}) {
    EXPECT_EQ(garden(period).rows(), "1 Monday 4");
  }
  EXPECT_EQ(garden(concat("period=day&day=", kMonday - 1)).rows(), "1 Sunday 5");
  EXPECT_EQ(garden(concat("period=week&day=", kMonday - 4)).rows(), "1 Monday 6, 2 Sunday 5");
  now += 6 * kDaySeconds;
  EXPECT_EQ(garden("period=day").rows(), "");
  EXPECT_EQ(garden("period=week").rows(), "1 Monday 4");
  now += kDaySeconds;
  EXPECT_EQ(garden("period=week").rows(), "");
}

TEST_P(Leaderboards, ADailyCountsForTheDayOfItsSeed) {
  // The first of these days had a plain mode, and the others have twists.
  for (const int64_t day : {int64_t{kFirstDailyDay}, kMonday - 3, kMonday}) {
    const Plan plan = daily_plan(catalog(), static_cast<uint32_t>(day)).value_or(Plan());
    const Said sent = send("Ann", ranked_run(plan, 30 * kSecond), ",'age':86400");
    EXPECT_EQ(sent["table"], table_of(plan)) << sent.text();
    EXPECT_EQ(sent["rank"], "1");
    const std::string query = concat("boards?period=day&table=", table_of(plan), "&day=");
    EXPECT_EQ(get(concat(query, day))["players"], "1");
    EXPECT_EQ(get(concat(query, kMonday - 1))["players"], "0");
  }
}

TEST_P(Leaderboards, AGroupHasItsOwnLeaderboardsInAnyLetterCase) {
  const Replay run = garden_run(5, 1);
  EXPECT_EQ(send("Ann", run, ",'group':' Класс 5А '").status, 201);
  EXPECT_EQ(send("Ann", run, ",'group':'КЛАСС 5а'").status, 200);
  send("Bob", garden_run(4, 2), ",'group':' '");
  EXPECT_EQ(garden("group=класс+5%D0%B0").rows(), "1 Ann 5");
  EXPECT_EQ(garden("group=other").rows(), "");
  EXPECT_EQ(garden().rows(), "1 Bob 4");
  EXPECT_EQ(send("Bob", run).outcome(), "409 taken");
  EXPECT_EQ(send("Ann", run).status, 201);
  EXPECT_EQ(garden().rows(), "1 Ann 5, 2 Bob 4");
}

TEST_P(Leaderboards, SomebodyElsesRunIsRefusedUnplayedInAnyDisguise) {
  const Replay run = garden_run(5, 1);
  const std::string text = encode_replay(run);
  send("Ann", run);
  Replay padded = run;
  padded.inputs.insert(padded.inputs.begin(), {0, 0, kSpeedControl, kFullSpeed});
  for (const std::string& copy :
       {text, encode_replay(padded), concat("https://a.test/#replay=", text, " (mine)"),
        kReplayEnvelope.wrap(*kReplayEnvelope.unwrap(text) + "AAAA")}) {
    EXPECT_EQ(begin_to_send("Bob", copy).get().outcome(), "409 taken");
  }
  EXPECT_EQ(metric("runs_played_total"), 1);
  EXPECT_EQ(count("players"), 1);
}

TEST_P(Leaderboards, NothingButTheRunIsKeptOfItsText) {
  const std::string text = encode_replay(garden_run(4, 1));
  const Said sent = begin_to_send("Ann", concat("<script>#replay=", text, " and more")).get();
  EXPECT_EQ(get("replays/" + sent["id"]).text(), text);
}

TEST_P(Leaderboards, ARefusedRunLeavesNothingBehind) {
  Replay practice = garden_run(4, 1);
  practice.marks = kHinted;
  EXPECT_EQ(send("Ann", practice).outcome(), "422 practice");
  EXPECT_EQ(metric("runs_played_total"), 0);
  // A forgery with a true run's checksums does not take that run's place.
  Replay forged = garden_run(6, 1);
  forged.inputs.clear();
  EXPECT_EQ(send("Bob", forged).outcome(), "422 damaged");
  EXPECT_EQ(count("players") + count("runs"), 0);
  EXPECT_EQ(send("Ann", garden_run(6, 1)).status, 201);
  EXPECT_EQ(metric("leaderboard_refusals_total{code=\"damaged\"}"), 1);
  EXPECT_EQ(metric("runs_accepted_total"), 1);
}

TEST_P(Leaderboards, ANameIsTidiedAndStaysText) {
  const std::string name = R"('); DROP TABLE runs;-- "\$1 %s <b>)";
  send("Ann", garden_run(4, 1));
  EXPECT_EQ(rename("Ann", concat(" \x1B\n", name, "\t"))["name"], name);
  EXPECT_EQ(garden().rows(), concat("1 ", name, " 4"));
  EXPECT_EQ(rename("Ann", std::string(63, 'a') + "é")["name"], std::string(63, 'a'));
  EXPECT_EQ(rename("Ann", " \n").outcome(), "400 badName");
}

TEST_P(Leaderboards, ARunBringsItsNameUnlessItKeepsTheOldOne) {
  EXPECT_EQ(rename("Ann", "Unmet").text(), R"({"name":"Unmet"})");
  EXPECT_EQ(count("players"), 0);
  EXPECT_EQ(send("Ann", garden_run(4, 1), ",'keepName':true")["name"], "Ann");
  EXPECT_EQ(send("Ann", garden_run(4, 2), ",'name':'Anna'")["name"], "Anna");
  EXPECT_EQ(send("Ann", garden_run(4, 3), ",'keepName':true")["name"], "Anna");
  EXPECT_EQ(garden().rows(), "1 Anna 4");
}

TEST_P(Leaderboards, APlayerWhoLeavesLeavesNoTrace) {
  const Said run = send("Ann", garden_run(5, 1));
  send("Ann", garden_run(5, 2), ",'group':'office','age':9999999");
  send("Bob", garden_run(4, 3));
  EXPECT_EQ(leave("Ann").text(), R"({"removed":2})");
  EXPECT_EQ(leave("Ann").text(), R"({"removed":0})");
  EXPECT_EQ(leave("").outcome(), "400 badRequest");
  EXPECT_EQ(garden("period=day").rows(), "1 Bob 4");
  EXPECT_EQ(get("replays/" + run["id"]).status, 404);
  leave("Bob");
  for (const char* table : {"players", "runs", "leaderboards", "entries", "segments"}) {
    EXPECT_EQ(count(table), 0) << table;
  }
}

TEST_P(Leaderboards, OfASecretOnlyItsHashIsStoredAndOfAnAddressNothing) {
  send("Ann", garden_run(4, 1));
  const std::unique_ptr<Database> database = open_database(settings());
  std::string all;
  for (const Row& table : database->run(std::string(database->dialect().list_tables))) {
    for (const Row& row : database->run("SELECT * FROM " + table.text(0))) {
      for (const std::string& cell : row.columns) all += cell + " ";
    }
  }
  EXPECT_TRUE(holds(all, sha256(secret_of("Ann"))));
  EXPECT_EQ(sha256("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
  EXPECT_FALSE(holds(all, secret_of("Ann")) || holds(all, address));
}

}  // namespace
}  // namespace cellcade::server
