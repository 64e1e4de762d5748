// The shipped levels, and the bot that proves they can be finished.
#include "games/bricks/levels.h"

#include "table.h"

namespace cellcade::bricks {
namespace {

using testing::seed_count;

const Court& court_of(const Run& run) { return state_of<Bricks>(run.world().machine()).court; }

Run with_bot(std::string_view fields, uint32_t seed, BotRole role = {}) {
  Run run(plan_of(concat("'seed':", seed, ",", fields)));
  role.seed = seed;
  run.seat_bot(role);
  return run;
}

bool clears(int32_t level, uint32_t seed, const BotRole& role = {}) {
  Run run = with_bot(concat("'options':{'level':", level, "}"), seed, role);
  while (!run.over() && court_of(run).wall.breakable() > 0 && run.time() < 5 * kMinute) {
    run.advance_to(run.time() + kSecond);
  }
  return court_of(run).wall.breakable() == 0;
}

// Takes away every brick that can be reached from the bottom without crossing a solid one.
void flood(Wall& wall, Cell cell) {
  if (!inside(cell, wall.columns(), wall.rows()) || wall.at(cell) == kSolid) return;
  wall.set(cell, kSolid);
  for (const Cell way : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}}) flood(wall, cell + way);
}

TEST(BricksLevels, EachCloseUpHasTheWholeWallAndNotThePaddle) {
  for (int32_t id = 1; id <= kLastLevel; ++id) {
    SCOPED_TRACE(id);
    const cellcade::Run run(plan_of(concat("'options':{'level':", id, "}")));
    Scene scene;
    run.world().draw(scene);
    const Box close_up = scene.panes()[0].close_up;
    const Wall& wall = court_of(run).wall;
    for (int32_t index = 0; index < wall.cell_count(); ++index) {
      if (wall.at(wall.cell(index)) == kEmpty) continue;
      EXPECT_LE(wall.cell(index).y + 1, close_up.bottom());
    }
    EXPECT_EQ(close_up.w, 2 * wall.columns());
    EXPECT_LT(close_up.bottom(), paddle_top(wall) / kMicro);
  }
}

TEST(BricksLevels, EachIsAValidBoardWithNoBrickWalledIn) {
  for (int32_t id = 1; id <= kLastLevel; ++id) {
    SCOPED_TRACE(id);
    const Result<Level> level = find_level(kLevels, id, 1);
    ASSERT_TRUE(level);
    cellcade::Setup setup = plan_of("'seed':0").setup;
    setup.board = level->picture;
    EXPECT_FALSE(Bricks::check(setup));
    // The paddle keeps its place from one level to the next.
    EXPECT_EQ((Cell{setup.board.width(), setup.board.height()}), (Cell{13, 24}));
    Table table(concat("'options':{'level':", id, "}"));
    EXPECT_FALSE(table.court.name.empty() || table.court.name.full() || table.court.hint.full());
    EXPECT_GE(table.court.wall.breakable(), 30);
    flood(table.court.wall, {0, 23});
    EXPECT_EQ(table.court.wall.breakable(), 0);
  }
}

TEST(BricksLevels, EachBringsInAtMostOneIdeaAndExplainsIt) {
  std::string unseen = "23=*WMSCLP+";
  for (int32_t id = 1; id <= kLastLevel; ++id) {
    const Result<Level> level = find_level(kLevels, id, 1);
    const size_t fresh =
        std::erase_if(unseen, [&](char mark) { return !level->picture.find(mark).empty(); });
    EXPECT_LE(fresh, level->property("hint").empty() ? 0U : 1U) << id;
    EXPECT_EQ(level->property("drops").find_first_of(unseen), std::string::npos) << id;
  }
  EXPECT_EQ(unseen, "");
}

TEST(BricksBot, FinishesEveryLevel) {
  for (uint32_t seed = 0; seed < seed_count(1, 10); ++seed) {
    for (int32_t level = 1; level <= kLastLevel; ++level) {
      EXPECT_TRUE(clears(level, seed)) << "level " << level << " seed " << seed;
    }
  }
}

TEST(BricksBot, GoesOnFromLevelToLevelAndWinsAtTheLast) {
  auto run = with_bot("'options':{'level':29}", 1);
  run.advance_to(10 * kMinute);
  EXPECT_EQ(run.world().outcome(), Outcome::Won);
  EXPECT_EQ(court_of(run).level, kLastLevel);
}

TEST(BricksBot, WithAHandicapClearsTheFirstLevelButSeldomTheLast) {
  constexpr BotRole kPerson{.reaction_ms = 250, .error_percent = 15};
  const uint32_t seeds = seed_count(4, 40);
  uint32_t last_cleared = 0;
  for (uint32_t seed = 0; seed < seeds; ++seed) {
    EXPECT_TRUE(clears(1, seed, kPerson)) << seed;
    last_cleared += clears(kLastLevel, seed, kPerson) ? 1 : 0;
  }
  EXPECT_LE(last_cleared, seeds / 4);
}

TEST(BricksBot, WinsTheConsoleGameAndLastsInEndless) {
  auto console = with_bot("'mode':'console'", 0);
  console.advance_to(10 * kMinute);
  EXPECT_EQ(console.world().outcome(), Outcome::Won);
  auto endless = with_bot("'mode':'endless'", 0);
  endless.advance_to(3 * kMinute);
  EXPECT_FALSE(endless.over());
  EXPECT_GE(court_of(endless).level, 3);
}

}  // namespace
}  // namespace cellcade::bricks
