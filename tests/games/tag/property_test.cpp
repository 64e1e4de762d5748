// What holds in every millisecond of every smooth game, and in every arena.
#include "games/tag/levels.h"
#include "smooth.h"

namespace cellcade::testing {
namespace {

bool clear_of_walls(const tag::Field& field, Cell at) {
  return std::ranges::all_of(
      std::array<Cell, 4>{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}}, [&](Cell side) {
        const Cell corner = at + side * tag::kHalfBody;
        return corner.x >= 0 && corner.y >= 0 && field.is_open(tag::cell_at(corner));
      });
}

// Sees each millisecond of one run.
struct Referee {
  tag::Side it = tag::kComputer;
  Tick last_tag = kLongAgo;
  int32_t tags = 0;

  void watch(const tag::State& state, Tick now) {
    const auto& [first, second] = state.sprinters;
    ASSERT_TRUE(clear_of_walls(state.field, first.body.at)) << now;
    for (const tag::Chaser& chaser : state.survival.chasers) {
      ASSERT_TRUE(clear_of_walls(state.field, chaser.body.at)) << now;
    }
    if (state.has_chasers()) return;
    ASSERT_TRUE(clear_of_walls(state.field, second.body.at)) << now;
    // Exactly one is "it", so exactly one earns each millisecond.
    ASSERT_EQ(first.free_ms + second.free_ms, now);
    if (state.it == it) return;
    ASSERT_GT(now - last_tag, state.rules[tag::kGraceMs]);
    ASSERT_TRUE(tag::within(first.body.at, second.body.at, tag::kReach));
    it = state.it;
    last_tag = now;
    ++tags;
  }
};

// Returns the number of tags.
int32_t referee(cellcade::Run& run, const std::vector<Input>& inputs, Tick until) {
  Referee referee;
  auto next = inputs.begin();
  for (Tick now = 1; now <= until && !run.over() && !::testing::Test::HasFatalFailure(); ++now) {
    for (; next != inputs.end() && next->at <= now; ++next) run.submit(*next);
    run.advance_to(now);
    referee.watch(tag_state(run), now);
  }
  return referee.tags;
}

TEST(TagProperties, HoldUnderRandomInputInEveryArenaAndAtTheTopSpeed) {
  for (uint32_t seed = 0; seed < seed_count(16, 200); ++seed) {
    SCOPED_TRACE(seed);
    for (const char* mode : {"match", "survival"}) {
      Plan plan = tag_plan(mode, seed, 1 + static_cast<int32_t>(seed / 2) % kArenas);
      for (const tag::Rule rule :
           {tag::kRunSpeed, tag::kItPercent, tag::kDashPercent, tag::kChaserSpeed}) {
        if (seed % 2 == 1) plan.setup.rules[rule] = plan.info().rules[rule].max;
      }
      cellcade::Run run(plan);
      referee(run, random_inputs(plan, seed, 20 * kSecond), 20 * kSecond);
    }
  }
}

TEST(TagProperties, HoldWhereTheRunnersCannotKeepApart) {
  for (uint32_t seed = 0; seed < seed_count(8); ++seed) {
    const Plan plan = with_board(tag_plan("match", seed), {"P.", "#C"});
    cellcade::Run run(plan);
    EXPECT_GE(referee(run, random_inputs(plan, seed, 30 * kSecond), 30 * kSecond), 2) << seed;
  }
}

TEST(TagArenas, BotsFinishAMatchInEachAndTheTagChangesHands) {
  for (uint32_t seed = 0; seed < seed_count(kArenas, 96); ++seed) {
    cellcade::Run run(tag_plan("match", seed, 1 + static_cast<int32_t>(seed) % kArenas));
    for (const uint8_t seat : {0, 1}) run.seat_bot({seat, 3, seed});
    EXPECT_GE(referee(run, {}, kHour), 4) << "seed " << seed;
    EXPECT_EQ(run.time(), 90 * kSecond);
    EXPECT_TRUE(run.over());
  }
}

TEST(TagArenas, AreNamedAsInTheMenuAndFairAndHaveNoDeadEnds) {
  for (int32_t arena = 1; arena <= kArenas; ++arena) {
    SCOPED_TRACE(arena);
    const Plan plan = tag_plan("survival", 0, arena);
    EXPECT_EQ(find_level(tag::kLevels, 100 + arena, 1)->property("name"),
              plan.mode->options[0].name_of(arena).english);
    const tag::State state = tag::Tag::start(plan.setup);
    const tag::Field& field = state.field;
    const auto opposite = [&](Cell cell) { return field.size - Cell{1, 1} - cell; };
    EXPECT_EQ(field.starts[0], opposite(field.starts[1]));
    tag::Distances<tag::kArenaCells> distances;
    distances.measure(state.survival.map, tag::middle_of(field.starts[0]));
    for (int32_t index = 0; index < state.survival.map.count(); ++index) {
      const Cell cell = state.survival.map.cell(index);
      EXPECT_EQ(field.is_open(cell), field.is_open(opposite(cell)));
      EXPECT_EQ(field.is_open(cell), distances.reaches(index));
      int32_t exits = 0;
      state.survival.map.each_exit(index, [&](int32_t /*way*/, int32_t /*next*/) { ++exits; });
      EXPECT_NE(exits, 1) << cell.x << ", " << cell.y;
    }
  }
}

}  // namespace
}  // namespace cellcade::testing
