// The ball against bricks, edges and the paddle, mostly at the highest speed that the rules allow.
#include <cstdlib>

#include "games/bricks/offers.h"
#include "table.h"

namespace cellcade::bricks {
namespace {

using testing::seed_count;

constexpr int32_t kHighestSpeed = 60'000;
const std::initializer_list<RuleValue> kFlatOut = {{kBallSpeed, kHighestSpeed},
                                                   {kTopSpeed, kHighestSpeed}};

// Worked out from the boxes alone, without the wall's own search.
bool overlaps_brick(const Wall& wall, Cell at) {
  const Cell home = wall.cell_at(at);
  for (int32_t i = 0; i < 9; ++i) {
    const Cell cell = home + Cell{i % 3 - 1, i / 3 - 1};
    const Cell apart = wall.centre_of(cell) - at;
    if (wall.at(cell) != kEmpty && std::abs(apart.x) < kMicro + kBallReach &&
        std::abs(apart.y) < kMicro / 2 + kBallReach) {
      return true;
    }
  }
  return false;
}

std::string_view fault_of(const Court& court, const Ball& ball) {
  const Cell extent = court.wall.extent();
  if (ball.at.x < kBallReach || ball.at.x > extent.x - kBallReach || ball.at.y < kBallReach ||
      ball.at.y >= extent.y) {
    return "outside the field";
  }
  if (overlaps_brick(court.wall, ball.at)) return "inside a brick";
  if (ball.at.y + kBallReach > paddle_top(court.wall) &&
      std::abs(ball.at.x - court.paddle.x) < court.paddle.reach()) {
    return "inside the paddle";
  }
  if (ball.held()) return "";
  if (std::abs(ball.heading.y) < 1900) return "near horizontal";
  const int32_t length = squared_length(ball.heading);
  return length > 4096 * 4096 || length < 4094 * 4094 ? "not at the common speed" : "";
}

TEST(BricksPhysics, AtEveryAngleASeamReflectsOnceAndBreaksOneBrick) {
  const Table fresh(board({".......", ".......", "#######"}), kFlatOut);
  for (int32_t lean = -kMostLean; lean <= kMostLean; lean += 113) {
    for (int32_t miss = -400'000; miss <= 400'000; miss += 50'000) {
      Table table = fresh;
      const Cell heading = heading_of(lean, -1);
      const Cell contact{6 * kMicro + miss, 3 * kMicro + kBallReach};
      const Cell step{heading.x * kHighestSpeed / kHeadingLength,
                      heading.y * kHighestSpeed / kHeadingLength};
      table.put(contact - step * 5, heading);
      table.run(10);
      ASSERT_EQ(table.court.wall.breakable(), 6) << lean << " " << miss;
      ASSERT_EQ(table.ball().heading, (Cell{heading.x, -heading.y}));
      // The mirror image of where it began: no distance is lost in the bounce.
      ASSERT_EQ(table.ball().at, (contact + Cell{step.x, -step.y} * 5));
      if (std::abs(miss) > kHighestSpeed) {
        ASSERT_EQ(table.row(2), miss < 0 ? "##.####" : "###.###");
      }
    }
  }
}

TEST(BricksPhysics, EveryOuterCornerReflectsOnceOnOneAxis) {
  const Table fresh(board({".......", ".", ".", ".", "...3"}), kFlatOut);
  for (const Cell corner : {Cell{-1, -1}, Cell{1, -1}, Cell{-1, 1}, Cell{1, 1}}) {
    const Cell contact =
        fresh.court.wall.centre_of({3, 4}) +
        Cell{corner.x * (kMicro + kBallReach), corner.y * (kMicro / 2 + kBallReach)};
    for (int32_t lean = kLeastLean; lean <= kMostLean; lean += 90) {
      for (const int32_t inward : {0, 1, 999}) {
        Table table = fresh;
        const Cell heading = heading_of(-corner.x * lean, -corner.y);
        table.put(contact - heading * 100 - Cell{corner.x * inward, 0}, heading);
        table.run(20);
        ASSERT_EQ(table.row(4), "...2...") << lean;
        const Cell after = table.ball().heading;
        ASSERT_TRUE((after == Cell{-heading.x, heading.y} || after == Cell{heading.x, -heading.y}));
      }
    }
  }
}

TEST(BricksPhysics, AnInnerCornerOrADiagonalJoinSendsTheBallBack) {
  const Table fresh(board({".......", "..=", "...="}), kFlatOut);
  for (int32_t lean = kLeastLean; lean <= kMostLean; lean += 90) {
    Table table = fresh;
    const Cell heading = heading_of(lean, -1);
    table.put(Cell{6 * kMicro - kBallReach, 2 * kMicro + kBallReach} - heading * 100, heading);
    table.run(14);
    ASSERT_EQ(table.ball().heading, -heading) << lean;
  }
}

TEST(BricksPhysics, WhereTheBallMeetsThePaddleSetsItsAngle) {
  Table table(board({"#........"}));
  const int32_t half = table.court.paddle.half;
  int32_t last = -kMostLean;
  for (int32_t offset = -half - 250'000; offset <= half + 250'000; offset += 50'000) {
    table.drop(offset);
    EXPECT_LT(table.ball().heading.y, 0);
    EXPECT_GE(table.ball().heading.x, last);
    EXPECT_GE(std::abs(table.ball().heading.x), kLeastLean);
    last = table.ball().heading.x;
  }
  EXPECT_EQ(last, kMostLean);
  table.drop(half / 2);
  EXPECT_NEAR(table.ball().heading.x, kMostLean / 2.0, 3);
}

// The ball falls past the paddle's side, and the paddle comes at it by key or in one jump.
void expect_side_saves(Table& table, int32_t side, bool jumps) {
  const int32_t lives = table.court.lives;
  table.court.paddle.velocity = side * 34'000;
  table.send(jumps ? kAim : (side < 0 ? kLeft : kRight), jumps ? 500 + side * 500 : 1);
  for (int32_t ms = 0; ms < 60; ++ms) {
    table.run(1);
    ASSERT_EQ(table.court.lives, lives);
    ASSERT_EQ(fault_of(table.court, table.ball()), "");
  }
  ASSERT_LT(table.ball().at.y, paddle_top(table.court.wall) - kBallReach);
  ASSERT_LT(table.ball().heading.y, 0);
}

TEST(BricksPhysics, AMovingPaddlesSideSendsTheBallUpEvenAgainstAnEdge) {
  const Table fresh(board({"#........"}), kFlatOut);
  const int32_t middle = fresh.court.paddle.x;
  for (const int32_t side : {-1, 1}) {
    for (const int32_t from_middle : {3 * kMicro, middle - kBallReach - 1000}) {
      for (int32_t depth = 0; depth < 1'100'000; depth += 70'000) {
        for (int32_t lean = 0; lean <= kMostLean; lean += 452) {
          for (const bool jumps : {false, true}) {
            SCOPED_TRACE(
                concat(side, " ", from_middle, " ", depth, " ", lean, jumps ? " jump" : ""));
            Table table = fresh;
            Paddle& paddle = table.court.paddle;
            const Cell at{middle + side * from_middle,
                          paddle_top(table.court.wall) - kBallReach + depth};
            paddle.x = paddle.was = at.x - side * paddle.reach();
            table.put(at, heading_of(-side * std::max(lean, 1), 1));
            ASSERT_NO_FATAL_FAILURE(expect_side_saves(table, side, jumps));
          }
        }
      }
    }
  }
}

// Without a touch of the paddle, a ball moves its speed each millisecond and no more.
void expect_sound_play(Table& table, uint32_t seed, Tick length) {
  Rng rng(seed, Stream::Bots);
  Court& court = table.court;
  for (Tick ms = 0; ms < length && table.state.outcome == Outcome::Playing; ++ms) {
    if (ms % 16 == 0 && !court.balls.empty()) {
      const int32_t under = table.ball().at.x / (court.wall.extent().x / 1000);
      table.send(kAim, std::clamp(under + rng.below(301) - 150, 0, 1000));
      table.send(kLaunch, 1);
      court.lives = 3;
    }
    if (ms % 700 == 0 && !court.between_levels()) {
      court.capsules.push_back(
          {{court.paddle.x, paddle_top(court.wall)}, static_cast<Power>(rng.below(kPowerCount))});
    }
    table.send(kPick, 0);
    const auto before = court.balls;
    table.run(1);
    // A ball may be released in the very millisecond in which another is lost.
    const bool were_added =
        court.collected == table.now || court.ascent.last_acted_at[kFission] == table.now;
    for (int32_t i = 0; i < court.balls.size(); ++i) {
      const Ball& ball = court.balls[i];
      ASSERT_EQ(fault_of(court, ball), "") << "at " << table.now;
      if (before.size() != court.balls.size() || were_added || ball.held() ||
          ball.at.y >= paddle_top(court.wall) - kBallReach) {
        continue;
      }
      const Cell moved = ball.at - before[i].at;
      ASSERT_LE(std::max(std::abs(moved.x), std::abs(moved.y)), kHighestSpeed + 4'000);
      ASSERT_TRUE(moved != Cell{} || ball.bounced == table.now) << "stuck at " << table.now;
    }
  }
}

TEST(BricksPhysics, InAnyLevelWithAnyPowersNoBallEntersAnythingOrLeavesTheField) {
  for (uint32_t seed = 0; seed < seed_count(30, 600); ++seed) {
    SCOPED_TRACE(seed);
    Table table(concat("'seed':", seed, ",'options':{'level':", 1 + seed % kLastLevel, "}"),
                kFlatOut);
    ASSERT_NO_FATAL_FAILURE(expect_sound_play(table, seed, 6 * kSecond));
  }
}

// Gives the table from one to nine perks, of any ranks.
void deal_perks(Table& table, uint32_t seed) {
  Rng rng(seed, Stream::Seeds);
  take_perk(table.court.ascent, static_cast<Perk>(seed % kPerkCount), kHighestRank);
  for (int32_t more = rng.below(kMostPicks); more > 0; --more) {
    const auto perk = static_cast<Perk>(rng.below(kPerkCount));
    take_perk(table.court.ascent, perk, 1 + rng.below(kHighestRank));
  }
}

TEST(BricksPhysics, WithAnyPerksNoBallEntersAnythingOrLeavesTheField) {
  for (uint32_t seed = 0; seed < seed_count(120, 3000); ++seed) {
    SCOPED_TRACE(seed);
    const int32_t speed = seed % 4 == 0 ? 15'000 : kHighestSpeed;
    const auto wall = static_cast<int32_t>(1 + seed % kAscentWalls);
    Table table(concat("'mode':'ascent','seed':", seed),
                {{kBallSpeed, speed}, {kTopSpeed, speed}, {kLevel, wall}});
    table.court.dropping.fill(true);
    deal_perks(table, seed);
    ASSERT_NO_FATAL_FAILURE(expect_sound_play(table, seed, 8 * kSecond));
    EXPECT_GT(table.state.score, 0);
  }
}

TEST(BricksPhysics, WithAnyPerksNoBallLoopsAndTheLastBricksSoonFall) {
  for (uint32_t seed = 0; seed < seed_count(30, 600); ++seed) {
    SCOPED_TRACE(seed);
    Table table(concat("'mode':'ascent','seed':", seed), {{kLevel, kAscentWalls}});
    const Court& court = table.court;
    deal_perks(table, seed);
    Bot bot({.seed = seed});
    Tick many_until = 0;
    while (table.state.outcome == Outcome::Playing) {
      table.follow(bot);
      for (const Ball& ball : court.balls) {
        ASSERT_EQ(fault_of(court, ball), "") << "at " << table.now;
        ASSERT_LT(table.now - ball.useful, 20 * kSecond);
      }
      if (court.wall.breakable() > kLastFew) many_until = table.now;
      ASSERT_LT(table.now - many_until, 45 * kSecond);
      ASSERT_LT(table.now, 10 * kMinute);
    }
    EXPECT_EQ(table.state.outcome, Outcome::Won);
  }
}

TEST(BricksPhysics, RowsThatComeDownNeverSwallowABall) {
  for (uint32_t seed = 0; seed < seed_count(8, 200); ++seed) {
    SCOPED_TRACE(seed);
    const int32_t speed = seed % 2 == 0 ? kHighestSpeed : 8'000;
    Table table(concat("'mode':'endless','seed':", seed),
                {{kBallSpeed, speed}, {kTopSpeed, speed}, {kRowMs, 1}, {kLevel, 12}});
    ASSERT_NO_FATAL_FAILURE(expect_sound_play(table, seed, 15 * kSecond));
    EXPECT_GT(table.court.rows_added, 5);
  }
}

TEST(BricksPhysics, WithAnyPerksABallInAClosedChamberComesBack) {
  for (uint32_t seed = 0; seed < seed_count(30, 300); ++seed) {
    Table table("'mode':'ascent'," + board({"==========", "=...=.=33=", "=====.===="}, 30));
    deal_perks(table, seed);
    // These two would clear the wall first.
    table.court.ascent.ranks[kFinale] = table.court.ascent.ranks[kMeteorShower] = 0;
    table.put(table.court.wall.centre_of({2, 1}), heading_of(2000, -1));
    table.run(10'200);
    EXPECT_TRUE(table.ball().held()) << seed;
  }
}

TEST(BricksPhysics, ABallInAClosedChamberIsTurnedAndThenComesBack) {
  Table table(board({"#======", ".=....=", ".======"}));
  const Cell heading = heading_of(2000, -1);
  table.put(table.court.wall.centre_of({3, 1}), heading);
  table.run(2900);
  EXPECT_EQ(std::abs(table.ball().heading.x), heading.x);
  table.run(1000);
  EXPECT_NE(std::abs(table.ball().heading.x), heading.x);
  table.run(6000);
  EXPECT_EQ(table.court.wall.cell_at(table.ball().at).y, 1);
  table.run(200);
  EXPECT_TRUE(table.ball().held());
  EXPECT_EQ(table.court.lives, 3);
}

}  // namespace
}  // namespace cellcade::bricks
