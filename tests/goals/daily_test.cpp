// The rotation of the daily challenge.
#include "run/daily.h"

#include <map>
#include <set>

#include "run/table.h"
#include "support/every_mode.h"
#include "support/stand_ins.h"

namespace cellcade::testing {
namespace {

Plan plan_on(uint32_t day, Catalog games = catalog()) {
  return daily_plan(games, day).value_or(Plan());
}

// People have played these days, so this list only ever grows at its end.
TEST(Daily, TheDaysThatHavePassedStayAsTheyWere) {
  uint32_t day = kFirstDailyDay;
  for (const char* table : {"blocks/ultra", "snake/wrap", "bricks/endless", "tag/survival",
                            "blocks/dig/daily=buried"}) {
    EXPECT_EQ(table_of(plan_on(day)), table);
    EXPECT_EQ(plan_on(day).setup.seed, day);
    ++day;
  }
}

TEST(Daily, EveryGameAndEveryTwistTakesItsTurn) {
  std::map<const Entry*, int32_t> days;
  std::set<const Twist*> twists;
  for (uint32_t day = kFirstTwistDay; day < kFirstTwistDay + 365; ++day) {
    ++days[plan_on(day).game];
    twists.insert(plan_on(day).twist());
    EXPECT_NE(plan_on(day).game, plan_on(day + 1).game);
  }
  EXPECT_FALSE(twists.contains(nullptr));
  for (const Entry& game : catalog()) {
    EXPECT_GE(days[&game], 365 / size_of(catalog()) - 1) << game.info->id;
    for (const Mode& mode : game.info->modes) {
      for (const Twist& twist : mode.twists) EXPECT_TRUE(twists.contains(&twist)) << twist.id;
    }
  }
}

TEST(Daily, AGameThatJoinsChangesNoEarlierDay) {
  constexpr uint32_t kJoins = kFirstTwistDay + 100;
  const std::array twists = {Twist{.id = "new", .since = kJoins}};
  std::array modes = {Catch::info.modes[0]};
  modes[0].twists = twists;
  Info info = Catch::info;
  info.modes = modes;
  Entry joiner = catch_entry();
  joiner.info = &info;
  // It makes no difference where in the catalog the game is put.
  std::vector<Entry> larger = {joiner};
  larger.insert(larger.end(), catalog().begin(), catalog().end());

  for (uint32_t day = kFirstDailyDay; day < kJoins; ++day) {
    EXPECT_EQ(table_of(plan_on(day, larger)), table_of(plan_on(day)));
  }
  int32_t turns = 0;
  for (uint32_t day = kJoins; day < kJoins + larger.size(); ++day)
    turns += &plan_on(day, larger).info() == &info ? 1 : 0;
  EXPECT_EQ(turns, 1);
}

TEST(Daily, ACatalogWithoutTwistsHasNone) {
  const std::array only = {catch_entry()};
  EXPECT_FALSE(daily_plan(only, kFirstTwistDay).has_value());
}

// Each day is played on its own seed. The usual tests ask for bronze, and the full ones for gold.
// The skilled player tries first, because the expert takes far longer to think.
TEST(Daily, TheBotsWinAMedalOnEveryDayOfAYear) {
  const Medal wanted = seed_count(1) == 1 ? Medal::Bronze : Medal::Gold;
  for (uint32_t day = kFirstTwistDay; day < kFirstTwistDay + 365; ++day) {
    const Plan plan = plan_on(day);
    bool won = false;
    for (uint32_t attempt = 0; attempt < 23 && !won; ++attempt)
      won = earns(plan, wanted, attempt < 3 ? kSkilled : kExpert, attempt);
    EXPECT_TRUE(won) << "day " << daily_number(day) << ", " << table_of(plan);
  }
}

}  // namespace
}  // namespace cellcade::testing
