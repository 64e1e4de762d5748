// The course of an ascent: its walls, its offers and the picks.
#include <set>

#include "games/bricks/goals.h"
#include "games/bricks/offers.h"
#include "run/timeline.h"
#include "support/stand_ins.h"
#include "table.h"

namespace cellcade::bricks {
namespace {

using testing::seed_count;

std::string one_brick(uint32_t seed = 1) {
  return concat("'mode':'ascent','seed':", seed, ",", board({"#............"}));
}

// Clears the wall, and waits for what follows.
void clear_wall(Table& table) {
  Wall& wall = table.court.wall;
  for (int32_t i = 0; i < wall.cell_count(); ++i) wall.set(wall.cell(i), i == 0 ? '#' : kEmpty);
  table.shoot({0, 0});
  table.run(2 * kSecond);
}

void pick(Table& table, int32_t place) {
  table.send(kPick, place);
  table.run(kSecond);
}

std::string picture_of(const Table& table) {
  std::string picture;
  for (int32_t y = 0; y < table.court.wall.rows(); ++y) picture += table.row(y);
  return picture;
}

int32_t hits_in(const std::string& picture) {
  int32_t hits = 0;
  for (const char brick : picture) hits += is_tough(brick) ? brick - '0' : is_breakable(brick);
  return hits;
}

TEST(Ascent, ACleanWallOffersFourPerksAndAnyOtherThree) {
  Table table(one_brick());
  table.put({kMicro, table.court.wall.extent().y - 1}, heading_of(0, 1));
  table.run(5);
  ASSERT_EQ(table.court.lives, 2);
  clear_wall(table);
  EXPECT_EQ(Bricks::choices(table.state).items.size(), 3);
  pick(table, 0);
  clear_wall(table);
  EXPECT_EQ(Bricks::choices(table.state).items.size(), 4);
  EXPECT_EQ(table.court.ascent.clean_walls, 1);
}

TEST(Ascent, TheNextWallWaitsForOnePickThatIsOnOffer) {
  Table table(one_brick());
  const Ascent& ascent = table.court.ascent;
  table.send(kPick, 0);
  table.court.ascent.clean = false;
  clear_wall(table);
  table.send(kLaunch, 1);
  table.send(kPick, 3);
  table.run(kMinute);
  ASSERT_TRUE(ascent.is_choosing() && ascent.build.empty());
  EXPECT_EQ(table.court.level, 1);

  const Perk wanted = ascent.offer[2];
  table.send(kPick, 2);
  pick(table, 1);
  ASSERT_EQ(Bricks::inventory(table.state).items.size(), 1);
  EXPECT_EQ(ascent.ranks[wanted], 1);
  EXPECT_EQ(table.court.level, 2);
  EXPECT_TRUE(table.court.serving && Bricks::choices(table.state).items.empty());
}

TEST(Ascent, SevenWallsAndSixPicksWinItAndOpenNoCampaignLevel) {
  Table table(one_brick());
  for (int32_t wall = 1; wall < kAscentWalls; ++wall) {
    clear_wall(table);
    pick(table, 0);
  }
  EXPECT_EQ(table.state.outcome, Outcome::Playing);
  clear_wall(table);
  EXPECT_EQ(table.state.outcome, Outcome::Won);
  int32_t ranks = 0;
  for (const Item& item : Bricks::inventory(table.state).items) ranks += item.rank;
  EXPECT_EQ(ranks, 6);
  EXPECT_EQ(Bricks::status(table.state, {}).reached, 0);
}

TEST(Ascent, OffersHaveNoRepeatAndNoPerkAtItsHighestRankAndReachEveryPerk) {
  std::set<Perk> offered;
  for (uint32_t seed = 0; seed < 200; ++seed) {
    Ascent ascent;
    ascent.offers = Rng(seed, Stream::Seeds);
    for (int32_t picks = 0; picks < kMostPicks; ++picks) {
      offer_perks(ascent, kMostChoices);
      ASSERT_EQ(std::set(ascent.offer.begin(), ascent.offer.end()).size(), kMostChoices);
      for (const Perk perk : ascent.offer) {
        ASSERT_LT(ascent.ranks[perk], kPerks[perk].top_rank());
        offered.insert(perk);
      }
      take_perk(ascent, ascent.offer[0], 2);
    }
  }
  EXPECT_EQ(offered.size(), kPerkCount);
}

TEST(Ascent, TheTwistsGivePerksFirstAndAtTheHighestRank) {
  Table early("'mode':'ascent'", kAscentTwists[0].rules);
  const int32_t bricks = early.court.wall.breakable();
  early.run(1);
  for (int32_t picks = 0; picks < 3; ++picks) {
    ASSERT_EQ(Bricks::choices(early.state).items.size(), 3);
    pick(early, 0);
  }
  EXPECT_TRUE(early.court.serving && early.court.level == 1);
  EXPECT_EQ(early.court.wall.breakable(), bricks);

  Table strong(one_brick(), kAscentTwists[1].rules);
  clear_wall(strong);
  pick(strong, 0);
  const Perk perk = strong.court.ascent.build[0];
  EXPECT_EQ(strong.court.ascent.ranks[perk], kPerks[perk].top_rank());
}

TEST(Ascent, WallsAreMirroredDifferAndGrowHarder) {
  std::array<int32_t, kAscentWalls> hits{};
  std::set<std::string> pictures;
  for (uint32_t seed = 0; seed < 100; ++seed) {
    std::set<std::string> names;
    for (int32_t level = 1; level <= kAscentWalls; ++level) {
      const Table table(concat("'mode':'ascent','seed':", seed), {{kLevel, level}});
      const Wall& wall = table.court.wall;
      for (int32_t i = 0; i < wall.cell_count(); ++i) {
        const Cell cell = wall.cell(i);
        ASSERT_EQ(wall.at(cell), wall.at({wall.columns() - 1 - cell.x, cell.y}));
        for (const Cell step : {Cell{1, 0}, Cell{-1, 1}, Cell{0, 1}, Cell{1, 1}}) {
          ASSERT_FALSE(wall.at(cell) == kSolid && wall.at(cell + step) == kSolid);
        }
      }
      ASSERT_GE(wall.breakable(), 25);
      hits[level - 1] += hits_in(picture_of(table));
      pictures.insert(picture_of(table));
      names.emplace(table.court.name.begin(), table.court.name.end());
    }
    ASSERT_EQ(names.size(), kAscentWalls);
  }
  EXPECT_TRUE(std::ranges::is_sorted(hits));
  EXPECT_GT(pictures.size(), 690);
}

TEST(Ascent, APickDoesNotChangeTheWalls) {
  std::set<std::string> pictures;
  for (const Perk perk : {kDrill, kMeteorShower, kFission}) {
    Table table(one_brick(5));
    clear_wall(table);
    table.court.ascent.offer[0] = perk;
    pick(table, 0);
    table.send(kLaunch, 1);
    table.run(4 * kSecond);
    clear_wall(table);
    table.court.ascent.offer[0] = perk;
    pick(table, 0);
    pictures.insert(picture_of(table));
  }
  EXPECT_EQ(pictures.size(), 1);
}

TEST(Ascent, TheBotsRunPlaysBackWithItsPicksAndEarnsNoStars) {
  for (uint32_t seed = 1; seed <= seed_count(1, 20); ++seed) {
    cellcade::Run run =
        testing::run_by(plan_of(concat("'mode':'ascent','seed':", seed)), testing::kExpert);
    run.advance_to(kHour);
    EXPECT_EQ(run.world().outcome(), Outcome::Won);
    EXPECT_EQ(std::ranges::count(run.log().inputs, kPick, &Input::control), kAscentWalls - 1);
    Timeline timeline(*decode_replay(catalog(), encode_replay(run.replay())));
    EXPECT_EQ(timeline.verify().value_or(Error{}).message(), "");
    EXPECT_TRUE(timeline.world().feats().has_award(kSummit));
    EXPECT_EQ(timeline.world().feats().stars, Feats().stars);
  }
}

TEST(Ascent, ARewindTakesAPickBack) {
  cellcade::Run run = testing::run_by(plan_of(one_brick()), testing::kExpert);
  const auto held = [&] { return run.world().machine().inventory().items.size(); };
  ASSERT_TRUE(testing::play_until(run, [&] { return held() == 1; }));
  run.rewind(run.time() - kSecond);
  EXPECT_EQ(held(), 0);
  EXPECT_EQ(run.world().machine().choices().items.size(), 4);
}

}  // namespace
}  // namespace cellcade::bricks
