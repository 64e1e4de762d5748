// What each perk of the ascent does.
#include <set>

#include "games/bricks/events.h"
#include "games/bricks/offers.h"
#include "games/bricks/perk_art.h"
#include "games/bricks/perk_effects.h"
#include "table.h"

namespace cellcade::bricks {
namespace {

// A first wall of these rows, played with one perk. At rank 0 the perk is not held.
struct PerkTable : Table {
  PerkTable(Perk perk, int32_t rank, std::initializer_list<std::string_view> rows)
      : Table("'mode':'ascent'," + board(rows, 20)) {
    if (rank > 0) take_perk(court.ascent, perk, rank);
  }

  int32_t bricks() const { return court.wall.breakable(); }

  // Breaks the first bricks of the top row, one by one.
  void break_bricks(int32_t count) {
    for (int32_t x = 0; x < count; ++x) shoot({x, 0});
  }

  // Lets time pass while a ball hangs in a corner, clear of everything.
  void hover(Tick length) {
    for (Tick ms = 0; ms < length; ++ms) {
      put({kMicro, 12 * kMicro}, heading_of(0, 1));
      run(1);
    }
  }
};

constexpr std::string_view kLongRow = "################################";
constexpr std::string_view kCorner = "#............";

TEST(Perks, IronCoreTakesMoreStudsAtEachHit) {
  for (const auto& [rank, left] : {std::pair{0, "23"}, {1, "13"}, {2, ".3"}}) {
    PerkTable table(kIronCore, rank, {"33"});
    table.shoot({0, 0});
    EXPECT_EQ(table.row(0), left);
  }
}

TEST(Perks, DrillBoresThroughItsShareOfBricksAfterAReturnAndThenBounces) {
  for (const auto& [rank, broken] : {std::pair{0, 1}, {1, 2}, {2, 3}, {3, 4}}) {
    PerkTable table(kDrill, rank, {"###", "###", "###", "###", "###", "###"});
    table.drop(-1);
    table.ball().at = {2'500'000, 7 * kMicro};
    table.ball().heading = heading_of(0, -1);
    table.run(500);
    EXPECT_EQ(18 - table.bricks(), broken);
    EXPECT_GT(table.ball().heading.y, 0);
  }
}

TEST(Perks, ReentryBurnsDownFromTheCeiling) {
  for (const auto& [rank, broken] : {std::pair{0, 1}, {1, 3}, {2, 5}}) {
    PerkTable table(kReentry, rank, {"...", ".", ".", "###", "###", "###", "###", "###", "###"});
    table.put({2'200'000, kMicro}, heading_of(0, -1));
    table.run(100);
    while (table.ball().heading.y > 0) table.run(1);
    EXPECT_EQ(18 - table.bricks(), broken);
  }
}

TEST(Perks, StarClusterServesMoreBallsAtDifferentAngles) {
  for (const int32_t rank : {0, 1, 2, 3}) {
    PerkTable table(kStarCluster, rank, {kCorner});
    table.send(kLaunch, 1);
    std::set<int32_t> leans;
    for (const Ball& ball : table.court.balls) leans.insert(ball.heading.x);
    EXPECT_EQ(leans.size(), rank == 0 ? 1 : 3 + 2 * rank);
  }
}

TEST(Perks, FissionReleasesABallFromEverySeventhBrickAtItsHighestRank) {
  PerkTable table(kFission, 3, {kLongRow});
  table.break_bricks(6);
  EXPECT_EQ(table.court.balls.size(), 1);
  table.shoot({6, 0});
  EXPECT_EQ(table.court.balls.size(), 2);
}

TEST(Perks, WarheadExplodesOnceAfterEnoughReturns) {
  PerkTable table(kWarhead, 3, {"#333###", "#333###"});
  table.drop(0);
  EXPECT_FALSE(table.ball().armed);
  table.drop(0);
  ASSERT_TRUE(table.ball().armed);
  table.ball().at = table.court.wall.centre_of({2, 1}) + Cell{0, 850'000};
  table.run(10);
  EXPECT_EQ(table.row(0), "#...###");
  EXPECT_EQ(table.row(1), "#...###");
  EXPECT_FALSE(table.ball().armed);
}

TEST(Perks, SeekerTurnsAMissIntoAHit) {
  for (const int32_t rank : {0, 1}) {
    PerkTable table(kSeeker, rank, {"#.......#...."});
    table.put({14 * kMicro, 17 * kMicro}, heading_of(-300, -1));
    table.run(1300);
    EXPECT_EQ(table.bricks(), 2 - rank);
  }
}

TEST(Perks, AMoonHitsBricksThatTheBallOnlyPasses) {
  for (const int32_t rank : {0, 1, 3}) {
    PerkTable table(kMoon, rank, {"#..", "#", "#", "#", "#", "#", "#", "#", "#", "#", "#", "#"});
    table.put({2'400'000, 13 * kMicro}, heading_of(0, -1));
    table.run(800);
    EXPECT_EQ(table.bricks() < 12, rank > 0);
    EXPECT_EQ(table.ball().heading, heading_of(0, -1));
  }
}

TEST(Perks, ParachuteSlowsOnlyALowFallingBall) {
  const auto covered = [](int32_t rank, int32_t row, int32_t vertical) {
    PerkTable table(kParachute, rank, {kCorner});
    table.put({5 * kMicro, row * kMicro}, heading_of(0, vertical));
    table.run(100);
    return std::abs(table.ball().at.y - row * kMicro);
  };
  const int32_t usual = covered(0, 15, 1);
  EXPECT_NEAR(covered(1, 15, 1), usual * kPerks[kParachute].amounts[0] / 100.0, 1000);
  EXPECT_LT(covered(3, 15, 1), covered(2, 15, 1));
  EXPECT_EQ(covered(3, 15, -1), usual);
  EXPECT_EQ(covered(3, 5, 1), usual);
}

TEST(Perks, WingspanWidensThePaddle) {
  for (const auto& [rank, half] : {std::pair{0, 2'500'000}, {1, 2'950'000}, {3, 3'850'000}}) {
    PerkTable table(kWingspan, rank, {kCorner});
    table.rest(kSecond);
    EXPECT_EQ(table.court.paddle.half, half);
  }
}

// Drops the ball past the paddle at this place. Returns whether it comes up again.
bool is_saved(Table& table, int32_t x) {
  const int32_t lives = table.court.lives;
  table.put({x, table.court.wall.extent().y - 1000}, heading_of(0, 1));
  table.run(5);
  return table.court.lives == lives && table.ball().heading.y < 0;
}

TEST(Perks, ForceFieldSavesBallsForAWhileAfterTwentyBricks) {
  PerkTable table(kForceField, 1, {kLongRow});
  table.break_bricks(kFieldBricks - 1);
  EXPECT_FALSE(is_saved(table, kMicro));
  table.shoot({kFieldBricks, 0});
  EXPECT_TRUE(is_saved(table, kMicro));
  table.hover(table.court.ascent.amount(kForceField));
  EXPECT_FALSE(is_saved(table, kMicro));
}

TEST(Perks, EscortSavesABallOnlyWhereItIs) {
  PerkTable table(kEscort, 1, {"#############"});
  table.rest(1750);
  EXPECT_TRUE(is_saved(table, 24 * kMicro));
  EXPECT_FALSE(is_saved(table, 2 * kMicro));
  table.rest(3500);
  EXPECT_TRUE(is_saved(table, 2 * kMicro));
}

TEST(Perks, GravityWellPullsInANearMissButNotAFarOne) {
  const auto is_returned = [](int32_t rank, int32_t gap) {
    PerkTable table(kGravityWell, rank, {kCorner});
    const Paddle& paddle = table.court.paddle;
    table.put({paddle.x + paddle.reach() + gap, 14 * kMicro}, heading_of(0, 1));
    table.run(600);
    return table.court.returns == 1;
  };
  EXPECT_FALSE(is_returned(0, -200'000));
  EXPECT_TRUE(is_returned(1, -200'000));
  EXPECT_FALSE(is_returned(1, 900'000));
  EXPECT_TRUE(is_returned(3, 900'000));
  EXPECT_FALSE(is_returned(3, 5 * kMicro));
}

TEST(Perks, TurretFiresAShotForEachRankAtEachReturn) {
  for (const int32_t rank : {0, 1, 2, 3}) {
    PerkTable table(kTurret, rank, {"#############"});
    table.drop(0);
    table.hover(600);
    EXPECT_EQ(table.bricks(), 13 - rank);
  }
}

TEST(Perks, BullseyeSendsLightningOnlyFromTheMiddle) {
  PerkTable table(kBullseye, 2, {"3333333333333"});
  table.drop(kMicro);
  EXPECT_EQ(table.bricks(), 13);
  table.drop(kMicro / 2);
  EXPECT_EQ(table.row(0), "333333..33333");
}

TEST(Perks, TractorBeamFetchesACapsuleAndMakesItLast) {
  for (const int32_t rank : {0, 2}) {
    PerkTable table(kTractorBeam, rank, {kCorner});
    table.court.capsules.push_back({{24 * kMicro, 5 * kMicro}, kWide});
    table.hover(2500);
    EXPECT_EQ(table.court.has(kWide, table.now), rank > 0);
    EXPECT_EQ(table.court.has(kWide, table.now + 25 * kSecond), rank > 0);
  }
}

TEST(Perks, SalvageGivesALifeForEnoughBricks) {
  PerkTable table(kSalvage, 3, {kLongRow});
  for (int32_t broken = 0; broken < table.court.ascent.amount(kSalvage); ++broken) {
    EXPECT_EQ(table.court.lives, 3);
    table.court.wall.set({0, 0}, '#');
    table.shoot({0, 0});
  }
  EXPECT_EQ(table.court.lives, 4);
}

// How many of this brick the second wall has.
int32_t count_on_next_wall(Perk perk, int32_t rank, char brick) {
  PerkTable table(perk, rank, {kCorner});
  table.shoot({0, 0});
  table.court.ascent.picks_due = 0;
  table.run(2 * kSecond);
  std::string wall;
  for (int32_t y = 0; y < table.court.wall.rows(); ++y) wall += table.row(y);
  return static_cast<int32_t>(std::ranges::count(wall, brick));
}

TEST(Perks, PowderKegAddsExplosivesToTheNextWall) {
  const int32_t usual = count_on_next_wall(kPowderKeg, 0, kExplosive);
  EXPECT_EQ(count_on_next_wall(kPowderKeg, 1, kExplosive), usual + 6);
  EXPECT_EQ(count_on_next_wall(kPowderKeg, 3, kExplosive), usual + 18);
}

TEST(Perks, ShockWaveWidensABlast) {
  constexpr std::string_view kRow = "#########";
  for (const auto& [rank, broken] : {std::pair{0, 6}, {1, 13}, {2, 18}, {3, 26}}) {
    PerkTable table(kShockWave, rank, {kRow, kRow, kRow, "####*####"});
    table.shoot({4, 3});
    EXPECT_EQ(36 - table.bricks(), broken);
  }
}

TEST(Perks, DominoTopplesOnlyBricksOfTheSameColour) {
  for (const auto& [rank, left] : {std::pair{0, "G.RRRGR"}, {1, "G...RGR"}, {3, "G....GR"}}) {
    PerkTable table(kDomino, rank, {"GRRRRGR"});
    table.shoot({1, 0});
    EXPECT_EQ(table.row(0), left);
  }
}

TEST(Perks, SplintersFlyFromAToughBrickOnly) {
  for (const auto& [rank, brick, left] :
       {std::tuple{0, '1', "##...##"}, {1, '#', "##...##"}, {1, '1', "#.....#"}}) {
    PerkTable table(kSplinters, rank, {"##.#.##"});
    table.court.wall.set({3, 0}, brick);
    table.shoot({3, 0});
    table.hover(kSecond);
    EXPECT_EQ(table.row(0), left);
  }
}

TEST(Perks, StaticChargeLeapsFromEveryThirdBrickToTheNearestAtItsHighestRank) {
  PerkTable table(kStaticCharge, 3, {"###..3..#"});
  table.break_bricks(2);
  EXPECT_EQ(table.row(0), "..#..3..#");
  table.shoot({2, 0});
  EXPECT_EQ(table.row(0), "........#");
}

TEST(Perks, MeteorsFallOnlyWhileTheBallIsInPlay) {
  PerkTable table(kMeteorShower, 1, {".............", ".", "#############"});
  table.rest(10 * kSecond);
  EXPECT_EQ(table.bricks(), 13);
  table.hover(2 * table.court.ascent.amount(kMeteorShower) + 500);
  EXPECT_EQ(table.bricks(), 11);
}

TEST(Perks, FinaleClearsTheLastBricksByItself) {
  PerkTable table(kFinale, 1, {"#33333333"});
  table.hover(2 * kSecond);
  EXPECT_EQ(table.bricks(), 9);
  table.shoot({0, 0});
  table.hover(3300);
  EXPECT_EQ(table.bricks(), 0);
}

TEST(Perks, MomentumKeepsAStreakLongerAndRaisesItsLimit) {
  for (const int32_t rank : {0, 1}) {
    PerkTable table(kMomentum, rank, {kLongRow});
    table.shoot({0, 0});
    table.hover(kStreakMs + 500);
    EXPECT_EQ(table.court.streak, rank);
    table.court.streak = 100;
    EXPECT_EQ(table.court.multiplier(), 5 + 2 * rank);
  }
}

TEST(Perks, GoldVeinGildsBricksThatGivePointsAndACapsule) {
  EXPECT_EQ(count_on_next_wall(kGoldVein, 0, kGold), 0);
  EXPECT_EQ(count_on_next_wall(kGoldVein, 2, kGold), 8);
  PerkTable table(kGoldVein, 1, {"##"});
  table.court.dropping[kSlow] = true;
  table.court.wall.set({0, 0}, kGold);
  table.shoot({0, 0});
  EXPECT_EQ(table.state.score, 10 * kHitPoints);
  EXPECT_EQ(table.court.capsules.size(), 1);
}

TEST(Perks, TightropeTradesWidthForPoints) {
  PerkTable table(kTightrope, 2, {kLongRow});
  table.rest(kSecond);
  table.shoot({0, 0});
  EXPECT_EQ(table.court.paddle.half, 2'000'000);
  EXPECT_EQ(table.state.score, 25);
}

TEST(Perks, HangTimeRaisesEachBricksPointsUntilTheNextReturn) {
  PerkTable table(kHangTime, 1, {kLongRow});
  table.break_bricks(3);
  EXPECT_EQ(table.state.score, 10 + 13 + 16);
  table.drop(0);
  table.shoot({3, 0});
  EXPECT_EQ(table.state.score, 10 + 13 + 16 + 10);
}

TEST(Perks, LuckyStreakGrantsAPower) {
  PerkTable table(kLuckyStreak, 3, {kLongRow});
  table.court.dropping[kWide] = true;
  table.break_bricks(table.court.ascent.amount(kLuckyStreak) - 1);
  EXPECT_FALSE(table.court.has(kWide, table.now));
  table.shoot({20, 0});
  EXPECT_TRUE(table.court.has(kWide, table.now));
}

TEST(Perks, SupplyDropMultipliesTheChanceOfACapsule) {
  for (const int32_t rank : {0, 1, 3}) {
    PerkTable table(kSupplyDrop, rank, {"##"});
    table.court.dropping[kWide] = true;
    int32_t dropped = 0;
    for (int32_t brick = 0; brick < 2000; ++brick) {
      table.court.wall.set({0, 0}, '#');
      table.shoot({0, 0});
      dropped += std::exchange(table.court.capsules, {}).size();
    }
    EXPECT_NEAR(dropped, 2000.0 * (1 + rank) / table.state.rules[kDropOneIn], 40);
  }
}

TEST(Perks, EachIsSeenAndHeardAtWorkInPlay) {
  for (int32_t number = 0; number < kPerkCount; ++number) {
    SCOPED_TRACE(kPerks[number].id);
    Table table("'mode':'ascent','seed':1", {{kLevel, 3}, {kFirstPerks, 1}, {kLives, kMostLives}});
    table.court.dropping.fill(true);
    take_perk(table.court.ascent, static_cast<Perk>(number), kHighestRank);
    table.court.ascent.picks_due = 0;
    Bot bot({.seed = 1, .reaction_ms = 300, .error_percent = 22});
    Reactions reactions;
    while (reactions.empty() && table.state.outcome == Outcome::Playing) {
      table.follow(bot);
      for (const Event& event : table.take_events()) {
        if (event.kind != kPerkWorked || event.value != number) continue;
        Bricks::react(table.state, event, {}, reactions);
      }
    }
    ASSERT_FALSE(reactions.empty());
    EXPECT_NE(reactions[0].effect, Effect::None);
    EXPECT_NE(reactions[0].sound.voice, nullptr);
  }
}

TEST(Perks, NoTwoShareANameASoundOrAnEmblem) {
  std::set<std::string> seen;
  for (int32_t number = 0; number < kPerkCount; ++number) {
    const PerkArt& art = art_of(static_cast<Perk>(number));
    std::string sign;
    for (const Line& line : art.sign) sign += concat(int{line.x1}, " ", int{line.y1}, " ");
    for (const std::string& part : {concat(kPerks[number].id), concat(kPerks[number].title.english),
                                    concat(art.sound.voice->id, art.sound.hz), sign}) {
      EXPECT_TRUE(!part.empty() && seen.insert(part).second) << part;
    }
  }
}

}  // namespace
}  // namespace cellcade::bricks
