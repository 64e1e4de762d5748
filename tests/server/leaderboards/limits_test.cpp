// The rate limits, the bounded queues, and many requests at once.
#include "fixture.h"

namespace cellcade::server {
namespace {

// The outcome of each, with how many had it.
std::map<std::string, int32_t> outcomes(std::vector<std::future<Said>>& answers) {
  std::map<std::string, int32_t> counts;
  for (std::future<Said>& answer : answers) ++counts[answer.get().outcome()];
  return counts;
}

using Counts = std::map<std::string, int32_t>;

TEST(RateLimiter, TheUsualLimitsLeaveRoomForAClassroomWithABacklog) {
  constexpr int32_t kPupils = 40;
  const LeaderboardLimits limits;
  RateLimiter reads(limits.reads, "");
  RateLimiter writes(limits.writes, "");
  RateLimiter players(limits.player_writes, "");
  RateLimiter verifying(limits.verifying, "");
  const auto each_sends_and_looks = [&](Time now) {
    for (int32_t pupil = 0; pupil < kPupils; ++pupil) {
      writes.take("school", now);
      players.take(concat(pupil), now);
      verifying.take("school", now, 20);
      reads.take("school", now);
    }
  };
  // They come online with 50 runs each, and then finish one and see a leaderboard every 5 seconds.
  for (Time now = 0; now < 50 * kSecond; now += kSecond) each_sends_and_looks(now);
  for (Time now = kMinute; now < kHour; now += 5 * kSecond) each_sends_and_looks(now);
  writes.take("school", kHour, limits.writes.burst);
  EXPECT_THROW(writes.take("school", kHour), Refused);
}

TEST(RateLimiter, ItSaysHowLongToWaitAndForgetsNoDebt) {
  RateLimiter limiter({10, 60}, "Slow down.");
  limiter.charge("a", 0, 100);
  limiter.take("b", kMinute, 1000);
  try {
    limiter.take("a", kMinute);
    ADD_FAILURE();
  } catch (const Refused& refusal) {
    EXPECT_EQ(Said{refusal.response()}.header("Retry-After"), "31");
  }
  limiter.take("a", kMinute + 31 * kSecond);
}

TEST_P(Leaderboards, EachAddressAndEachPlayerHasItsOwnAllowance) {
  options.leaderboards.reads = {1, 1};
  options.leaderboards.writes = {4, 1};
  options.leaderboards.player_writes = {2, 1};
  EXPECT_EQ(send("Ann", garden_run(4, 1)).status, 201);
  EXPECT_EQ(rename("Ann", "Anna").status, 200);
  EXPECT_TRUE(holds(send("Ann", garden_run(4, 2))["error"], "This player"));
  EXPECT_EQ(send("Bob", garden_run(4, 3)).status, 201);
  const Said refusal = send("Cy", garden_run(4, 4));
  EXPECT_EQ(refusal.outcome(), "429 tooFast");
  EXPECT_GT(parse_integer(refusal.header("Retry-After")), 1);
  EXPECT_EQ(garden().status, 200);
  EXPECT_EQ(garden().outcome(), "429 tooFast");

  address = "192.0.2.2";
  EXPECT_EQ(garden().status, 200);
  EXPECT_EQ(rename("Ann", "Annie").outcome(), "429 tooFast");
  EXPECT_EQ(leave("Ann").status, 200);
  // A large body counts for more.
  EXPECT_EQ(begin_to_send("Cy", std::string(40'000, 'x')).get().outcome(), "429 tooFast");
  EXPECT_EQ(send("Cy", garden_run(4, 4)).status, 201);
}

TEST_P(Leaderboards, ARunThatTakesTooLongIsGivenUpAndCountsAgainstItsAddress) {
  options.leaderboards.verify_time = 5;
  options.leaderboards.verifying = {2, 1};
  // With no input, this game waits for ever.
  cellcade::Run idle(plan_at("bricks/campaign", 1));
  idle.advance_to(kHour);
  ASSERT_EQ(idle.time(), kHour);
  EXPECT_EQ(send("Ann", idle.replay()).outcome(), "422 tooLong");
  EXPECT_EQ(send("Bob", garden_run(4, 1)).outcome(), "429 tooFast");
  EXPECT_GE(metric("verifying_milliseconds_total"), 5);
}

TEST_P(Leaderboards, WhileWritingIsHeldUpReadingGoesOnAndTheQueueStaysBounded) {
  options.leaderboards.queue = 2;
  options.leaderboards.database_threads = 1;
  send("Ann", garden_run(4, 1));
  std::vector<std::future<Said>> answers;
  const auto leave_soon = [&] { answers.push_back(begin("DELETE", "player", "", "Ann")); };
  Session(settings()).transact(Access::Exclusive, [&](Database&) {
    leave_soon();
    EXPECT_TRUE(eventually([&] { return metric("waiting_requests{pool=\"writers\"}") == 0; }));
    for (int32_t i = 0; i < 3; ++i) leave_soon();
    EXPECT_EQ(metric("waiting_requests{pool=\"writers\"}"), 2);
    const Said refusal = send("Bob", garden_run(4, 2));
    EXPECT_EQ(refusal.outcome(), "503 busy");
    EXPECT_EQ(refusal.header("Retry-After"), "2");
    EXPECT_EQ(garden().rows(), "1 Ann 4");
  });
  EXPECT_EQ(outcomes(answers), (Counts{{"200", 3}, {"503 busy", 1}}));
}

TEST_P(Leaderboards, ARunThatCannotBeCommittedIsNotAcknowledged) {
  options.leaderboards.database_wait = 500;
  Session other(settings());
  other.connect();
  start();
  other.transact(Access::Exclusive, [&](Database&) {
    EXPECT_EQ(send("Ann", garden_run(4, 1)).outcome(), "503 unavailable");
  });
  EXPECT_EQ(count("runs"), 0);
  EXPECT_EQ(metric("database_errors_total"), 1);
  EXPECT_TRUE(eventually([&] { return send("Ann", garden_run(4, 1)).status < 300; }));
}

TEST_P(Leaderboards, ManyRequestsAtOnceLeaveEachRunWithOnePlayer) {
  options.leaderboards.verifiers = options.leaderboards.database_threads = 4;
  std::vector<std::string> runs;
  for (uint32_t seed = 1; seed <= 20; ++seed) runs.push_back(encode_replay(garden_run(4, seed)));
  std::vector<std::future<Said>> sent;
  std::vector<std::future<Said>> others;
  for (int32_t i = 0; i < size_of(runs); ++i) {
    for (const char* player : {"Ann", "Bob"}) {
      sent.push_back(begin_to_send(concat(player, i), runs[i], concat(",'group':'", player, "'")));
    }
    others.push_back(begin("GET", "boards?table=snake/garden&group=ann", "", "Ann0"));
  }
  EXPECT_EQ(outcomes(sent), (Counts{{"201", 20}, {"409 taken", 20}}));
  EXPECT_EQ(std::stoi(garden("group=ann")["players"]) + std::stoi(garden("group=bob")["players"]),
            20);
  for (int32_t i = 0; i < size_of(runs); ++i) {
    for (const char* player : {"Ann", "Bob"}) {
      others.push_back(begin("DELETE", "player", "", concat(player, i)));
    }
  }
  EXPECT_EQ(outcomes(others), (Counts{{"200", 60}}));
  EXPECT_EQ(count("entries") + count("segments"), 0);
}

}  // namespace
}  // namespace cellcade::server
