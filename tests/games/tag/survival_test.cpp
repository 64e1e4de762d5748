#include "smooth.h"

namespace cellcade::testing {
namespace {

using tag::kPlayer;

// The chasers are walled in, until later ones start in the lane.
cellcade::Run lane() { return cellcade::Run(with_board(tag_plan("survival", 0), {"P...#C"})); }

TEST(TagSurvival, AChaserWaitsOutItsWarning) {
  const auto until = [](Tick time) {
    return tag_scenario("survival", concat("'setup':{'board':['P.......C']},'until':", time));
  };
  EXPECT_TRUE(plays_to(until(1499), "{'runners':[[0.5,0.5],[8.5,0.5]],'it':1,'lives':3}"));
  EXPECT_TRUE(plays_to(until(1999), "{'runners':[[0.5,0.5],[7.246,0.5]]}"));
}

TEST(TagSurvival, EachTouchAfterTheGraceCostsOneOfThreeLives) {
  cellcade::Run run(with_board(tag_plan("survival", 0), {"PC"}));
  run.advance_to(2000);
  ASSERT_EQ(tag_state(run).survival.lives, 2);
  const Tick first = tag_state(run).tagged_at;
  run.advance_to(first + 2500);
  EXPECT_EQ(tag_state(run).survival.lives, 2);
  run.advance_to(kMinute);
  EXPECT_EQ(run.world().outcome(), Outcome::Lost);
  EXPECT_EQ(run.time(), first + 2 * 2501);
}

TEST(TagSurvival, SparksInQuickSuccessionAreWorthOneMoreEachUpToFive) {
  constexpr std::array kTotals = {0, 1, 3, 6, 10, 15, 20, 25};
  cellcade::Run run = lane();
  run.seat_bot({});
  for (int32_t count = 1; count < size_of(kTotals); ++count) {
    while (tag_state(run).survival.collected < count && !run.over()) run.advance_to(run.time() + 1);
    EXPECT_EQ(run.world().status().score, kTotals[count]);
  }
}

TEST(TagSurvival, NoSparkAppearsWithinReach) {
  cellcade::Run run(with_board(tag_plan("survival", 0), {"P.#C"}));
  run.submit({1, 0, tag::kRight, 1});
  run.submit({61, 0, tag::kRight, 0});
  run.advance_to(5000);
  EXPECT_EQ(tag_state(run).survival.collected, 1);
  run.submit({5001, 0, tag::kRight, 1});
  run.advance_to(7000);
  EXPECT_EQ(tag_state(run).survival.sparks.size(), 1) << "it appears once there is room";
}

TEST(TagSurvival, AStreakLapsesAndASparkRefillsTheDash) {
  cellcade::Run run = lane();
  run.submit({1, 0, tag::kLeft, 1});
  run.submit({1, 0, tag::kDash, 1});
  run.advance_to(500);
  EXPECT_EQ(tag_state(run).sprinters[kPlayer].dash_ready_at, 2501);
  run.submit({501, 0, tag::kLeft, 0});
  run.submit({501, 0, tag::kRight, 1});
  run.submit({701, 0, tag::kRight, 0});
  EXPECT_LT(tag_state(run).sprinters[kPlayer].dash_ready_at, 701);
  run.submit({3000, 0, tag::kRight, 1});
  run.advance_to(3200);
  EXPECT_EQ(tag_state(run).survival.collected, 2);
  EXPECT_EQ(run.world().status().score, 1 + 1);
}

TEST(TagSurvival, ChasersJoinFarFromThePlayerUpToTheirLimit) {
  Plan plan = with_board(tag_plan("survival", 0), {"P....................#C"});
  cellcade::Run run(plan);
  run.advance_to(19999);
  EXPECT_EQ(tag_state(run).survival.chasers.size(), 1);
  run.advance_to(20000);
  EXPECT_EQ(tag::cell_at(tag_state(run).survival.chasers[1].body.at), (Cell{20, 0}));

  plan.setup.rules[tag::kChaserEveryMs] = 1000;
  cellcade::Run crowded(plan);
  crowded.advance_to(9000);
  EXPECT_EQ(tag_state(crowded).survival.chasers.size(), 6);
}

TEST(TagSurvival, NoPlaceIsSafeToStandIn) {
  for (uint32_t seed = 0; seed < seed_count(16, 400); ++seed) {
    const Plan plan = tag_plan("survival", seed, 1 + static_cast<int32_t>(seed) % kArenas);
    cellcade::Run run(plan);
    for (const Input& input : random_inputs(plan, seed, 3000)) run.submit(input);
    run.release_all();
    run.advance_to(19 * kSecond);
    EXPECT_LE(tag_state(run).survival.lives, 1) << "seed " << seed;
  }
}

TEST(TagSurvival, SparksAreAlwaysThreeOnDifferentCellsThatCanBeReached) {
  for (uint32_t seed = 0; seed < seed_count(4); ++seed) {
    cellcade::Run run(with_board(tag_plan("survival", seed), {"P...#..", ".#..#.C", "....#.."}));
    run.seat_bot({.seed = seed});
    for (Tick at = 0; at < 15 * kSecond; at += 50) {
      run.advance_to(at);
      const auto& sparks = tag_state(run).survival.sparks;
      ASSERT_EQ(sparks.size(), 3);
      for (const tag::Spark& spark : sparks) {
        ASSERT_TRUE(spark.cell.x < 4 && tag_state(run).field.is_open(spark.cell));
        ASSERT_EQ(std::ranges::count(sparks, spark.cell, &tag::Spark::cell), 1);
      }
    }
    EXPECT_GT(tag_state(run).survival.collected, 20);
  }
}

}  // namespace
}  // namespace cellcade::testing
