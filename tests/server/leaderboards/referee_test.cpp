// Which runs the referee lets in, and why it refuses the others.
#include "server/leaderboards/referee.h"

#include "fixture.h"
#include "games/catalog.h"
#include "run/daily.h"
#include "run/table.h"
#include "run/timeline.h"

namespace cellcade::server {
namespace {

// The refusal's code, or "ok".
std::string finding(const std::function<void()>& step) {
  try {
    step();
    return "ok";
  } catch (const Refused& refusal) {
    return Said{refusal.response()}["code"];
  }
}

std::string screened(std::string_view text, Catalog games = catalog()) {
  return finding([&] { screen_run(games, text, kMonday); });
}

// A run that has not begun is enough to show that the plan alone is refused.
std::string screened(const Plan& plan) { return screened(encode_replay(Run(plan).replay())); }

std::string verified(const Replay& replay) {
  return finding([&] { verify_run(replay, [] {}); });
}

Plan daily(int64_t day) {
  return daily_plan(catalog(), static_cast<uint32_t>(day)).value_or(Plan());
}

TEST(Referee, AnHonestRunOfEveryModeIsWorthWhatItsReplayShows) {
  for (const Entry& game : catalog()) {
    for (const Mode& mode : game.info->modes) {
      if (mode.sandbox) continue;
      const bool by_time = mode.measure == Measure::FastestWin;
      const Replay run = ranked_run(Plan::of(game, mode, 1), by_time ? kMinute : 10 * kSecond);
      SCOPED_TRACE(table_of(run.plan));
      Timeline timeline(run);
      timeline.seek(run.end);
      const int32_t score = timeline.world().status().score;
      const Verdict verdict =
          verify_run(screen_run(catalog(), encode_replay(run), kMonday).replay, [] {});
      EXPECT_EQ(verdict.score, score);
      EXPECT_EQ(verdict.time, run.end);
      EXPECT_EQ(verdict.cost, by_time ? run.end : -score);
    }
  }
}

TEST(Referee, PracticeOddRulesAndTwoPlayersAreRefusedUnplayed) {
  for (const char* table : {"blocks/custom", "snake/garden/peaceful=1"}) {
    const cellcade::Run unranked(plan_of_table(catalog(), table).value_or(Plan()));
    EXPECT_EQ(screened(encode_replay(unranked.replay())), "practice");
  }
  for (const Mark mark : {kSlowed, kScripted, kUndone, kHinted, kTakenOver}) {
    Replay marked = garden_run(4, 1);
    marked.marks = mark;
    EXPECT_EQ(screened(encode_replay(marked)), "practice");
  }
  Replay slowed = garden_run(4, 1);
  slowed.inputs.insert(slowed.inputs.begin(), {0, 0, kSpeedControl, kSlowest});
  EXPECT_EQ(screened(encode_replay(slowed)), "practice");

  Plan odd = plan_at("blocks/marathon", 1);
  EXPECT_EQ(screened(odd), "ok");
  odd.setup.rules = plan_at("blocks/zen", 1).setup.rules;
  EXPECT_EQ(screened(odd), "practice");
  Plan own_field = plan_at("blocks/marathon", 1);
  own_field.setup.board = *Picture::from_rows(std::vector<std::string_view>{"#########."});
  EXPECT_EQ(screened(own_field), "practice");
  EXPECT_EQ(screened(plan_at("snake/duel", 1).with_players(2)), "twoPlayers");
  EXPECT_EQ(screened(plan_at("blocks/versus", 1).for_online()), "twoPlayers");
}

TEST(Referee, ADailyMustHaveTheSeedOfADayThatHasCome) {
  EXPECT_EQ(screened(daily(kMonday)), "ok");
  EXPECT_EQ(screened(daily(kFirstTwistDay)), "ok");
  EXPECT_EQ(screened(daily(kMonday + 1)), "wrongDay");
  for (const uint32_t seed : {uint32_t{kMonday - 1}, 7U, UINT32_MAX}) {
    Plan plan = daily(kMonday);
    plan.setup.seed = seed;
    EXPECT_EQ(screened(plan), "wrongDay");
  }
}

TEST(Referee, WhatIsNewerThanTheServerIsToldFromWhatIsDamaged) {
  const std::string text = encode_replay(garden_run(4, 1));
  EXPECT_EQ(screened(text, catalog().first(1)), "tooNew");
  EXPECT_EQ(screened("cc2." + text.substr(4)), "tooNew");
  for (const std::string& damaged : {std::string(), std::string("words"), text.substr(0, 40),
                                     kReplayEnvelope.wrap(text.substr(13, 20))}) {
    EXPECT_EQ(screened(damaged), "damaged") << damaged;
  }
}

TEST(Referee, AReplayThatDoesNotPlayOutAsItSaysIsDamaged) {
  const Replay honest = ranked_run(plan_at("snake/garden", 1), 25 * kSecond);
  ASSERT_EQ(verified(honest), "ok");
  for (const auto& forge : std::vector<std::function<void(Replay&)>>{
           [](Replay& it) { ++it.final_checksum; }, [](Replay& it) { ++it.checksums[1]; },
           [](Replay& it) { ++it.end; }, [](Replay& it) { ++it.plan.setup.seed; },
           [](Replay& it) { it.inputs.resize(4); },
           // No live run takes an input for a seat that the mode lacks.
           [](Replay& it) { it.inputs.push_back({it.end + 1, 1, 0, 1}); }}) {
    Replay forged = honest;
    forge(forged);
    EXPECT_EQ(verified(forged), "damaged");
  }
}

TEST(Referee, PlayingStopsAtTheFirstWrongChecksum) {
  Replay forged{plan_at("bricks/campaign", 1)};
  forged.end = kLongestRun;
  forged.checksums.resize(kLongestRun / kChecksumEvery);
  int32_t checks = 0;
  EXPECT_EQ(finding([&] { verify_run(forged, [&] { ++checks; }); }), "damaged");
  EXPECT_LE(checks, 1);
}

TEST(Referee, TheTimeIsCheckedAlsoAmongManyInputsOfOneMillisecond) {
  cellcade::Run run(plan_at("snake/garden", 1));
  for (int32_t i = 0; i < 5000; ++i) run.submit({1, 0, 0, static_cast<int16_t>(1 - i % 2)});
  const auto give_up = [] { throw Refused(Code::TooLong, ""); };
  EXPECT_EQ(finding([&] { verify_run(run.replay(), give_up); }), "tooLong");
}

TEST(Referee, ARunWithoutAScoreOrAWinHasNoResult) {
  EXPECT_EQ(verified(ranked_run(plan_at("blocks/marathon", 1), 1)), "noResult");
  EXPECT_EQ(verified(ranked_run(plan_at("blocks/sprint", 1), 2 * kSecond)), "noResult");
}

TEST(Referee, TheOpponentMustBeTheComputerAtItsStatedStrength) {
  for (const char* table : {"blocks/versus", "snake/duel", "tag/match"}) {
    SCOPED_TRACE(table);
    const Plan plan = plan_at(table, 1);
    cellcade::Run alone(plan);
    play_on(alone, 8 * kSecond);
    EXPECT_EQ(verified(alone.replay()), "opponent");

    cellcade::Run hampered(plan);
    hampered.seat_bot({1, plan.option(OptionRole::Strength), 1, 400, 50});
    play_on(hampered, 8 * kSecond);
    Replay replay = hampered.replay();
    EXPECT_EQ(verified(replay), "opponent");
    ++replay.final_checksum;
    EXPECT_EQ(verified(replay), "damaged");
  }
}

}  // namespace
}  // namespace cellcade::server
