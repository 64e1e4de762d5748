// Every award, star and medal can be earned. Bots find the inputs, and what counts is what their
// replay earns when it is played back.
#include <map>

#include "games/snake/events.h"
#include "run/table.h"
#include "run/timeline.h"
#include "support/stand_ins.h"
#include "support/support.h"

namespace cellcade::testing {
namespace {

constexpr uint32_t kMostTries = 40;

World played_back(const Run& run) {
  Timeline timeline(*decode_replay(catalog(), encode_replay(run.replay())));
  EXPECT_EQ(timeline.verify().value_or(Error{}).message(), "");
  EXPECT_TRUE(timeline.replay().ranked());
  return timeline.world();
}

// How to go about an award.
struct Way {
  std::string_view table;
  Skill skill = kExpert;
  std::string_view shunned{};  // The bot's presses of this control are left out.
  // Before the bot begins, the player waits for so long, or else presses this control so often.
  Tick idle = 0;
  std::string_view mashed{};
  int32_t mashes = 0;
};

const std::map<std::string_view, Way> kWays = {
    {"blocks/four", {"blocks/marathon"}},
    {"blocks/t-spin", {"blocks/marathon"}},
    {"blocks/back-to-back", {"blocks/marathon"}},
    {"blocks/combo", {"blocks/dig"}},
    {"blocks/all-clear", {"blocks/marathon/level=20"}},
    {"blocks/comeback", {.table = "blocks/marathon", .mashed = "hard", .mashes = 9}},
    {"blocks/no-hold", {.table = "blocks/sprint", .shunned = "hold"}},
    {"blocks/level-20", {"blocks/marathon/level=20"}},
    {"blocks/classic", {"blocks/dos"}},
    {"blocks/triple", {"blocks/puzzles/level=20"}},
    {"blocks/finesse", {"blocks/finesse"}},
    {"blocks/hundred", {"blocks/sprint/lines=100"}},
    {"blocks/clean-sheet", {"blocks/versus/strength=1/wins=3"}},
    {"snake/close-shave", {"snake/garden/size=1"}},
    {"snake/gobble", {"snake/garden/size=1"}},
    {"snake/nick-of-time", {"snake/garden/size=1"}},
    {"snake/stargazer", {"snake/garden/size=1"}},
    {"snake/short-cut", {"snake/maze/level=3", kSkilled}},
    {"snake/dizzy", {"snake/garden/size=1", kRegular}},
    {"snake/ouroboros", {"snake/garden/size=1"}},
    {"snake/clean-sweep", {"snake/duel/strength=2"}},
    {"snake/half-full", {"snake/garden/size=1"}},
    {"snake/rock-garden", {"snake/garden/walls=1"}},
    {"snake/picky-eater", {"snake/garden/poison=1"}},
    {"snake/night-owl", {"snake/garden/darkness=1"}},
    {"snake/the-works", {"snake/garden/feast=1/walls=1/portals=1/poison=1/darkness=1/swap=1"}},
    {"bricks/streak", {"bricks/campaign/level=14"}},
    {"bricks/hands-off", {"bricks/campaign/level=28"}},
    {"bricks/fingertips", {"bricks/endless", kRegular}},
    {"bricks/chain", {"bricks/campaign/level=14"}},
    {"bricks/juggler", {"bricks/endless"}},
    {"bricks/loaded", {"bricks/endless"}},
    {"bricks/collector", {"bricks/endless"}},
    {"bricks/last-life", {"bricks/campaign/level=14", kRegular}},
    {"bricks/safe-hands", {"bricks/campaign"}},
    {"bricks/summit", {"bricks/ascent/daily=head-start"}},
    {"bricks/specialist", {"bricks/ascent/daily=head-start"}},
    {"bricks/all-rounder", {"bricks/ascent/daily=head-start"}},
    {"bricks/clockwork", {"bricks/ascent/daily=full-power"}},
    {"tag/pounce", {"tag/match", kNewcomer}},
    {"tag/right-back", {"tag/match", kNewcomer}},
    {"tag/untouchable", {"tag/match"}},
    {"tag/comeback", {.table = "tag/match", .idle = 25 * kSecond}},
    {"tag/live-wire", {"tag/survival"}},
    {"tag/daring", {"tag/survival", kNewcomer}},
    {"tag/no-dash", {.table = "tag/survival", .shunned = "dash"}},
    {"tag/popular", {"tag/survival", kSkilled}},
    {"tag/classic", {.table = "tag/cga", .idle = 30 * kSecond}},
    {"mines/spring-tide", {"mines/clear/size=2"}},
    {"mines/broad-stroke", {"mines/clear/size=2", kSkilled}},
    {"mines/surrounded", {"mines/clear/size=3"}},
    {"mines/surveyor", {"mines/clear/size=2", kSkilled}},
    {"mines/bare-hands", {"mines/clear/size=2"}},
    {"mines/long-walk", {"mines/clear/size=3"}},
    {"mines/quick-hands", {"mines/clear"}},
    {"mines/long-chain", {"mines/chain"}},
    {"mines/last-gasp", {"mines/chain", kRegular}},
    {"merge/quartet", {"merge/endless", kSkilled}},
    {"merge/cascade", {"merge/endless", kSkilled}},
    {"merge/staircase", {"merge/endless", kSkilled}},
    {"merge/breathing-room", {"merge/endless", kSkilled}},
    {"merge/three-ways", {"merge/endless", kNewcomer}},
    {"merge/small-wonder", {"merge/endless/size=3"}},
    {"merge/thousand", {"merge/endless", kSkilled}},
    {"merge/the-tile", {"merge/endless"}},
    {"merge/twice-over", {"merge/endless"}},
    {"flap/fledgling", {"flap/flight"}},
    {"flap/whisker", {"flap/flight", kSkilled}},
    {"flap/clean-air", {"flap/flight"}},
    {"flap/nosedive", {"flap/course/level=7"}},
    {"flap/clouds", {.table = "flap/flight", .mashed = "flap", .mashes = 5}},
    {"flap/moving-target", {"flap/course/level=6"}},
    {"flap/berry-picker", {"flap/course/level=4"}},
    {"flap/flawless", {"flap/course"}},
    {"flap/migration", {"flap/flight"}},
    {"five/double-three", {"five/puzzles/level=3"}},
    {"five/four-three", {"five/puzzles/level=4"}},
    {"five/double-four", {"five/match/strength=3", kRegular}},
    {"five/overline", {"five/match/strength=1", kNewcomer}},
    {"five/relentless", {"five/match/strength=3", kNewcomer}},
    {"five/edge", {"five/match/strength=3", kRegular}},
    {"five/second", {"five/match/strength=3/first=2", kSkilled}},
    {"five/long-game", {"five/match/strength=3", kRegular}},
    {"five/deep-thought", {"five/puzzles/level=19"}},
};

// A bot thinks that it plays a run of its own, and here its presses are copied to the real one.
void copy_presses(Run& run, const Way& way) {
  Plan own = run.plan();
  // A Blocks bot plans with Hold unless the rules forbid that.
  if (const int32_t rule = find_id(own.info().rules, "noHold"); rule >= 0)
    own.setup.rules[rule] = 1;
  const int32_t shunned = find_id(own.info().controls, way.shunned);
  Run rehearsal = run_by(own, way.skill);
  play_until(rehearsal, [&] { return rehearsal.time() >= 2 * kMinute; });
  for (const Input& input : rehearsal.log().inputs) {
    if (input.control != shunned) run.submit(input);
  }
  run.advance_to(rehearsal.time());
}

Run attempt(const Way& way, uint32_t seed, int32_t award) {
  Run run(plan_at(way.table, seed));
  run.seat_opponent();
  if (!way.shunned.empty()) {
    copy_presses(run, way);
    return run;
  }
  run.advance_to(way.idle);
  const auto mashed = static_cast<uint8_t>(find_id(run.plan().info().controls, way.mashed));
  for (int32_t edge = 0; edge < 2 * way.mashes; ++edge) {
    run.submit({run.time() + 100, 0, mashed, static_cast<int16_t>(1 - edge % 2)});
  }
  BotRole role = run.plan().info().stand_ins[way.skill];
  role.seed = seed;
  run.seat_bot(role);
  play_until(run,
             [&] { return run.world().feats().has_award(award) || run.time() > 10 * kMinute; });
  return run;
}

TEST(Earning, EveryAward) {
  for (const Entry& game : catalog()) {
    for (int32_t award = 0; award < size_of(game.info->awards); ++award) {
      const std::string id = concat(game.info->id, "/", game.info->awards[award].id);
      ASSERT_TRUE(kWays.contains(id)) << id << " needs a row in kWays";
      bool earned = false;
      for (uint32_t seed = 1; seed <= kMostTries && !earned; ++seed) {
        const cellcade::Run run = attempt(kWays.at(id), seed, award);
        earned = run.world().feats().has_award(award) && played_back(run).feats().has_award(award);
      }
      EXPECT_TRUE(earned) << id;
    }
  }
}

TEST(Earning, NoAwardAndNoStarComesOfPressingNothing) {
  for (const Entry& game : catalog()) {
    for (const Mode& mode : game.info->modes) {
      cellcade::Run run(Plan::of(game, mode, 1));
      run.seat_opponent();
      run.advance_to(2 * kMinute);
      EXPECT_TRUE(run.world().feats() == Feats()) << mode.id;
      EXPECT_EQ(stars_for(run.plan(), Performance::of(run.world())), 0) << mode.id;
    }
  }
}

StarSet stars_of(const Plan& plan, const World& world) {
  return world.feats().stars[plan.option(OptionRole::Level)] |
         stars_for(plan, Performance::of(world));
}

// Whether the expert gets all three in one run, against the strongest computer that they ask for.
bool earns_all_stars(Plan plan) {
  constexpr StarSet kAll = 7;
  const int32_t level = plan.option(OptionRole::Level);
  if (const int32_t strength = plan.mode->stars(plan.setup.rules, level)[2].goal.strength;
      strength > 0) {
    plan.setup.rules[plan.mode->option(OptionRole::Strength)->rule] = strength;
  }
  for (plan.setup.seed = 1; plan.setup.seed <= kMostTries; ++plan.setup.seed) {
    cellcade::Run run = run_by(plan, kExpert);
    play_until(run, [&] {
      return run.world().feats().stars[level] != 0 || stars_of(plan, run.world()) == kAll;
    });
    if (stars_of(plan, run.world()) == kAll) return stars_of(plan, played_back(run)) == kAll;
  }
  return false;
}

TEST(Earning, EveryStar) {
  for (const Entry& game : catalog()) {
    for (Plan plan : plans_with_medals(game)) {
      if (!has_stars(plan)) continue;
      const Option& levels = *plan.mode->option(OptionRole::Level);
      for (int32_t level = levels.min; level <= levels.max; ++level) {
        plan.setup.rules[levels.rule] = level;
        EXPECT_TRUE(earns_all_stars(plan)) << table_of(plan);
        // A phone's tall field has times of its own. Those take as long again to play.
        for (const Option& option : plan.mode->options) {
          Plan tall = plan;
          tall.setup.rules[option.rule] = option.tall;
          if (option.tall == 0 || level > static_cast<int32_t>(seed_count(2))) continue;
          EXPECT_TRUE(earns_all_stars(tall)) << table_of(tall);
        }
      }
    }
  }
}

TEST(Earning, AMissedBonusALostLifeAndASlowFinishCostTheirStars) {
  // In the spiral, a bonus is sometimes too far away to be caught.
  bool missed_one = false;
  for (uint32_t seed = 1; seed <= 10; ++seed) {
    cellcade::Run run = run_by(plan_at("snake/maze/level=11", seed), kExpert);
    bool missed = false;
    const auto finished = [&] {
      missed = missed || std::ranges::count(run.events(), snake::kBonusWent, &Event::kind) > 0;
      run.events().clear();
      return run.world().feats().stars[11] != 0;
    };
    if (!play_until(run, finished)) continue;
    EXPECT_EQ(has_star(run.world().feats().stars[11], 1), !missed) << seed;
    missed_one = missed_one || missed;
  }
  EXPECT_TRUE(missed_one);

  cellcade::Run slow(plan_at("bricks/campaign/level=7", 1));
  for (const int16_t down : {int16_t{1}, int16_t{0}})
    slow.submit({1, 0, static_cast<uint8_t>(find_id(slow.plan().info().controls, "launch")), down});
  slow.advance_to(3 * kMinute);
  slow.seat_bot({});
  ASSERT_TRUE(play_until(slow, [&] { return slow.world().feats().stars[7] != 0; }));
  EXPECT_EQ(slow.world().feats().stars[7], 1);
}

bool earns_within(Plan plan, Medal medal, Skill skill, uint32_t tries) {
  for (plan.setup.seed = 1; plan.setup.seed <= tries; ++plan.setup.seed) {
    if (earns(plan, medal, skill)) return true;
  }
  return false;
}

TEST(Earning, TheNewcomerGetsBronzeWithinFiveTries) {
  for (const Entry& game : catalog()) {
    for (const Plan& plan : plans_with_medals(game)) {
      EXPECT_TRUE(earns_within(plan, Medal::Bronze, kNewcomer, 5)) << table_of(plan);
    }
  }
}

// These runs are long, so the usual tests play only each game's first twist.
TEST(Earning, TheExpertGetsPlatinumAndTheNewcomerDoesNot) {
  for (const Entry& game : catalog()) {
    std::vector<Plan> plans = plans_with_medals(game);
    if (seed_count(1) == 1) plans = {*std::ranges::find_if(plans, &Plan::twist)};
    for (const Plan& plan : plans) {
      EXPECT_TRUE(earns_within(plan, Medal::Platinum, kExpert, kMostTries)) << table_of(plan);
      // No handicap makes the bot any worse at CGA, so its medals do not come from the bots.
      if (table_of(plan) == "tag/cga") continue;
      // A course, a puzzle or a game of Five is short enough for a newcomer to be lucky at times.
      const bool is_short =
          plan.mode->id == "course" || plan.mode->id == "puzzles" || game.info->id == "five";
      Plan tried = plan;
      int32_t flukes = 0;
      for (tried.setup.seed = 1; tried.setup.seed <= 3; ++tried.setup.seed) {
        flukes += earns(tried, Medal::Platinum, kNewcomer) ? 1 : 0;
      }
      EXPECT_LE(flukes, is_short ? 1 : 0) << table_of(plan);
    }
  }
}

}  // namespace
}  // namespace cellcade::testing
