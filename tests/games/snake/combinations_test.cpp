// What holds in every combination of twists, on every size of garden and wrap.
#include "table.h"

namespace cellcade::testing {
namespace {

using namespace snake;

constexpr uint32_t kCombinations = 128;

// The lowest seven bits of the seed are the twists, and chance picks the mode and the size.
Setup twisted(uint32_t seed) {
  Rng rng(seed, Stream::Seeds);
  Setup setup = plan_at(rng.below(2) == 0 ? "snake/garden" : "snake/wrap", seed).setup;
  setup.rules[kSize] = 1 + rng.below(4);
  for (int32_t rule = kFeast; rule <= kPeaceful; ++rule) {
    setup.rules[rule] = static_cast<int32_t>(seed >> (rule - kFeast) & 1U);
  }
  return setup;
}

// Whether every cell without an obstacle can be reached without touching one, and is no dead end.
bool is_all_open(const State& state) {
  const Field& field = state.field;
  const auto is_clear = [&](Cell cell) { return field.is_open(cell) && !state.has_poison(cell); };
  std::vector<Cell> reached = {state.seats[0].body.head()};
  Cells seen;
  seen.add(reached[0]);
  for (size_t i = 0; i < reached.size(); ++i) {
    int32_t ways = 0;
    for (const Cell heading : kDirections) {
      const Cell to = field.next(reached[i], heading);
      ways += is_clear(to) ? 1 : 0;
      if (!is_clear(to) || seen.has(to)) continue;
      seen.add(to);
      reached.push_back(to);
    }
    if (ways < 2) return false;
  }
  return size_of(reached) == field.area() - state.stones.size() - state.poison.size();
}

void expect_fair_step(const Table& table) {
  const State& state = table.state;
  for (const Event& event : table.events) {
    if (event.kind == kCrashed) {
      EXPECT_FALSE(state.has(kPeaceful));
      EXPECT_GE(table.now - state.leapt_at, 1200);
    }
    if (event.kind != kStoneCame && event.kind != kPoisonCame) continue;
    const Cell span = state.field.apart(table.body().head(), event.place);
    EXPECT_TRUE(span.x > 0 && span.y > 0 && span.x + span.y >= 4);
    EXPECT_TRUE(is_all_open(state));
  }
}

// Only a jump may leave a gap in the body.
void expect_whole_body(const State& state) {
  const Body& body = state.seats[0].body;
  Cells seen;
  for (int32_t i = 0; i < body.length(); ++i) {
    ASSERT_TRUE(state.field.is_open(body[i]) && body.covers(body[i]) && !seen.has(body[i]));
    seen.add(body[i]);
    if (i == 0 || state.has(kPortals)) continue;
    ASSERT_NE(state.field.heading_between(body[i], body[i - 1]), Cell{});
  }
}

TEST(SnakeCombinations, EachStaysSoundAndFairUnderABotThatSlips) {
  int32_t meals = 0;
  const uint32_t seeds = kCombinations * seed_count(1, 8);
  for (uint32_t seed = 0; seed < seeds; ++seed) {
    SCOPED_TRACE(seed);
    Table table(twisted(seed), {{.reaction_ms = 250, .error_percent = 2}});
    for (int32_t step = 0; step < 250 && table.playing(); ++step) {
      table.step();
      ASSERT_TRUE(is_sound(table.state));
      expect_whole_body(table.state);
      expect_fair_step(table);
    }
    meals += table.state.eaten;
  }
  EXPECT_GT(meals, 12 * static_cast<int32_t>(seeds));
}

TEST(SnakeCombinations, EachStaysSoundUnderRandomPressesOnACrowdedField) {
  for (uint32_t seed = 0; seed < kCombinations * seed_count(1, 8); ++seed) {
    SCOPED_TRACE(seed);
    auto setup = twisted(seed);
    setup.rules[kSize] = 0;
    setup.rules[kWidth] = setup.rules[kHeight] = 5 + static_cast<int32_t>(seed % 3);
    Table table(setup);
    Rng rng(seed, Stream::Bots);
    for (int32_t step = 0; step < 600 && table.playing(); ++step) {
      table.press(static_cast<uint8_t>(rng.below(4)));
      table.step();
      ASSERT_TRUE(is_sound(table.state));
      expect_whole_body(table.state);
      expect_fair_step(table);
    }
  }
}

bool bot_fills_small_field(uint32_t seed) {
  Setup setup = twisted(seed);
  setup.rules[kSize] = 0;
  setup.rules[kWidth] = setup.rules[kHeight] = 6;
  Table table(setup, {{}});
  while (table.playing() && table.now < 3 * kMinute) table.step();
  return table.state.outcome == Outcome::Won && table.body().length() == 36;
}

// The bot does not promise to fill such a field, so it has many tries.
TEST(SnakeCombinations, NoneKeepsAFieldFromBeingFilled) {
  for (uint32_t twists = 0; twists < kCombinations; ++twists) {
    uint32_t tries = 0;
    while (tries < 500 && !bot_fills_small_field(twists + kCombinations * tries)) ++tries;
    EXPECT_LT(tries, 500) << twists;
  }
}

TEST(SnakeCombinations, ObstaclesAreGoneOnceTheSnakeCoversThreeQuarters) {
  Table table(setup_of("garden", "'options':{'size':1,'walls':1,'poison':1}"), {{}});
  int32_t most = 0;
  for (; table.playing() && table.body().length() < 90; table.step()) {
    most = std::max(most, table.state.stones.size() + table.state.poison.size());
  }
  ASSERT_EQ(table.body().length(), 90);
  EXPECT_GE(most, 10);
  EXPECT_TRUE(table.state.stones.empty() && table.state.poison.empty() && is_all_open(table.state));
}

}  // namespace
}  // namespace cellcade::testing
