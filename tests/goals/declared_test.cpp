// What every game of the catalog must declare for players to aim at.
#include <set>

#include "run/table.h"
#include "support/stand_ins.h"
#include "support/support.h"

namespace cellcade::testing {
namespace {

template <class Items>
bool have_distinct_ids(const Items& items) {
  std::set<std::string_view> ids;
  for (const auto& item : items) ids.insert(item.id);
  return ids.size() == items.size();
}

TEST(Declared, EveryGameHasEightAwardsThatUnlockThreeLooks) {
  for (const Entry& game : catalog()) {
    const Info& info = *game.info;
    SCOPED_TRACE(info.id);
    EXPECT_GE(info.awards.size(), 8);
    EXPECT_LE(info.awards.size(), kMostAwards);
    ASSERT_GE(info.skins.size(), 4);
    EXPECT_TRUE(have_distinct_ids(info.awards) && have_distinct_ids(info.skins));
    EXPECT_EQ(info.skins[0].awards, 0);
    for (const Skin& skin : info.skins.subspan(1)) {
      EXPECT_TRUE(skin.awards > 0 && skin.awards <= size_of(info.awards)) << skin.id;
    }
  }
}

TEST(Declared, EachLookDiffersFromTheOthersInPlay) {
  for (const Entry& game : catalog()) {
    cellcade::Run run = run_by(Plan::of(game, game.info->modes[0], 1), kExpert);
    run.advance_to(3 * kSecond);
    std::set<std::string> pictures;
    for (int32_t skin = 0; skin < size_of(game.info->skins); ++skin) {
      Scene scene;
      scene.clear(false, skin);
      run.world().draw(scene);
      std::string picture;
      for (const Shape& shape : scene.shapes())
        picture += concat(static_cast<int32_t>(shape.form), " ", shape.fill.rgb, " ");
      pictures.insert(picture);
    }
    EXPECT_EQ(pictures.size(), game.info->skins.size()) << game.info->id;
  }
}

TEST(Declared, EveryModeHasMedalsThatTakeSomePlayAndLessonsOfItsOwnControls) {
  for (const Entry& game : catalog()) {
    for (const Mode& mode : game.info->modes) {
      EXPECT_EQ(mode.medals == nullptr, mode.sandbox) << mode.id;
      EXPECT_FALSE(mode.lessons.empty()) << mode.id;
      for (const Lesson& lesson : mode.lessons)
        EXPECT_NE(lesson.controls & mode.used_controls(), 0) << mode.id;
      EXPECT_EQ(mode.stars != nullptr, mode.option(OptionRole::Level) != nullptr) << mode.id;
    }
    for (const Plan& plan : plans_with_medals(game)) {
      SCOPED_TRACE(table_of(plan));
      const Performance unplayed = Performance::of(World(plan));
      EXPECT_EQ(medal_for(plan, unplayed), Medal::None);
      for (const Goal& goal : *medals_of(plan)) {
        const auto is_named = [&](const Figure& it) { return it.label.english == goal.figure; };
        EXPECT_TRUE(goal.figure.empty() || std::ranges::any_of(unplayed.figures, is_named))
            << goal.figure;
      }
    }
  }
}

TEST(Declared, ATwistIsKnownByItsRulesAndByItsTable) {
  for (const Entry& game : catalog()) {
    for (const Mode& mode : game.info->modes) {
      const Plan plain = Plan::of(game, mode, 0);
      for (const Twist& twist : mode.twists) {
        SCOPED_TRACE(twist.id);
        const Plan plan = plain.with(twist);
        EXPECT_EQ(plan.twist(), &twist);
        EXPECT_TRUE(plan_of_table(catalog(), table_of(plan)) == plan);
        EXPECT_GE(twist.since, kFirstTwistDay);
        // Otherwise a player who chose those options would be taken to play the twist.
        const auto is_no_option = [&](const RuleValue& row) {
          const auto option = std::ranges::find(mode.options, row.rule, &Option::rule);
          return plain.setup.rules[row.rule] != row.value && option == mode.options.end();
        };
        EXPECT_TRUE(std::ranges::any_of(twist.rules, is_no_option));
        for (const RuleValue& row : twist.rules)
          EXPECT_TRUE(game.info->rules[row.rule].allows(row.value));
      }
    }
  }
}

TEST(Medals, AGoalIsMetAtItsValueAndNotJustShortOfIt) {
  const auto medal = [](const char* table, const Performance& performance) {
    return medal_for(plan_of_table(catalog(), table).value_or(Plan()), performance);
  };
  EXPECT_EQ(medal("snake/garden", {79}), Medal::Silver);
  EXPECT_EQ(medal("snake/garden", {80}), Medal::Gold);
  EXPECT_EQ(medal("blocks/sprint", {0, kMinute, Outcome::Won}), Medal::Platinum);
  EXPECT_EQ(medal("blocks/sprint", {0, kMinute + 1, Outcome::Won}), Medal::Gold);
  EXPECT_EQ(medal("blocks/sprint", {0, kSecond, Outcome::Lost}), Medal::None);
  EXPECT_EQ(medal("snake/duel/strength=2", {3, kMinute, Outcome::Won}), Medal::Silver);
  EXPECT_EQ(medal("snake/duel/players=2/strength=3", {3, kMinute, Outcome::Won}), Medal::None);
  // CGA is won by ending it while ahead, which is no achievement.
  EXPECT_EQ(medal("tag/cga", {3, 3 * kSecond, Outcome::Won}), Medal::None);
}

}  // namespace
}  // namespace cellcade::testing
