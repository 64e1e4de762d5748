// The medals, stars, awards, looks and daily twists of Tag. docs/progress.md says how the goals
// were set.
#pragma once

#include "game/bot.h"
#include "game/goals.h"
#include "games/tag/state.h"

namespace cellcade::tag {

constexpr StandIns kStandIns = {{{.reaction_ms = 450, .error_percent = 35},
                                 {.reaction_ms = 330, .error_percent = 22},
                                 {.reaction_ms = 250, .error_percent = 12},
                                 {.reaction_ms = 120, .error_percent = 3}}};

constexpr Medals kMatchMedals = {Goal{30}, beating(2),
                                 Goal{.score = 32, .strength = 3, .words = tr("Score %1 on Hard")},
                                 beating(3)};
constexpr Medals kSurvivalMedals = medals_for_scores(40, 90, 140, 200);
constexpr Medals kCgaMedals = {Goal{20}, Goal{150}, Goal{500},
                               Goal{.score = 999,
                                    .figure = "Computer",
                                    .at_most = 0,
                                    .words = tr("Score %1 without ever being tagged")}};

inline StarGoals match_stars(const Rules& /*rules*/, int32_t /*arena*/) {
  return {{{beating(1)}, {beating(2)}, {beating(3)}}};
}

inline StarGoals survival_stars(const Rules& /*rules*/, int32_t arena) {
  // The more walls an arena has, the further apart its sparks are.
  constexpr std::array<uint8_t, 8> kThirdStar = {150, 130, 110, 110, 110, 120, 120, 90};
  const int32_t third = kThirdStar[arena - 1];
  return {{{Goal{third * 3 / 10}}, {Goal{third * 6 / 10}}, {Goal{third}}}};
}

// In the order of kAwards.
enum AwardNumber : uint8_t {
  kPounce,
  kRightBack,
  kUntouchable,
  kComeback,
  kLiveWire,
  kUnderTheirNoses,
  kNoHurry,
  kPopular,
  kTimeTraveller,
};

constexpr auto kAwards = std::to_array<Award>({
    {"pounce", tr("Pounce"), tr("Tag your rival in the middle of a dash.")},
    {"right-back", tr("Right back at you"), tr("Return a tag within three seconds.")},
    {"untouchable", tr("Untouchable"), tr("Stay free for 30 seconds of a Match.")},
    {"comeback", tr("Comeback"), tr("Win a Match after being ten points behind.")},
    {"live-wire", tr("Live wire"), tr("Chain sparks until one is worth five points.")},
    {"daring", tr("Under their noses"), tr("Take a spark from right beside a chaser.")},
    {"no-dash", tr("No hurry"), tr("Score 30 in Survival before your first dash.")},
    {"popular", tr("Popular"), tr("Have four chasers after you, with no life lost.")},
    {"classic", tr("Time traveller"), tr("Tag the computer in CGA.")},
});

// In the order of kSkins.
enum SkinNumber : uint8_t { kSnowy, kSprout, kBunny, kChampion };

constexpr auto kSkins = std::to_array<Skin>({{"snowy", tr("Snowy")},
                                             {"sprout", tr("Sprout"), 1},
                                             {"bunny", tr("Bunny"), 4},
                                             {"champion", tr("Champion"), 7}});

inline constexpr std::array<Twist, 1> kMatchTwists = {{
    {.id = "hot-potato",
     .title = tr("hot potato"),
     .summary = tr("A one-minute match in which whoever is it runs much faster."),
     .rules = {{kArena, 2}, {kStrength, 2}, {kMatchMs, kMinute}, {kItPercent, 135}},
     .medals = medals_for_scores(20, 30, 35, 39),
     .since = kFirstTwistDay},
}};

inline constexpr std::array<Twist, 4> kSurvivalTwists = {{
    {.id = "crowd",
     .title = tr("a slow crowd"),
     .summary = tr("Eight slow chasers join, one every five seconds. Collect the sparks."),
     .rules = {{kArena, 5}, {kMostChasers, 8}, {kChaserEveryMs, 5'000}, {kChaserSpeed, 1'700}},
     .medals = medals_for_scores(15, 28, 42, 70),
     .since = kFirstTwistDay},
    {.id = "dashing",
     .title = tr("dash and dash again"),
     .summary = tr("Your dash is back in a moment, and the chasers are quicker."),
     .rules = {{kArena, 3}, {kDashEveryMs, 600}, {kChaserSpeed, 3'200}},
     .medals = medals_for_scores(40, 80, 105, 135),
     .since = kFirstTwistDay},
    {.id = "hunter",
     .title = tr("the lone hunter"),
     .summary = tr("There is only one chaser, and it gets faster every second."),
     .rules = {{kArena, 4}, {kMostChasers, 1}, {kChaserGain, 45}},
     .medals = medals_for_scores(40, 90, 120, 175),
     .since = kFirstTwistDay},
    {.id = "one-life",
     .title = tr("a single life"),
     .summary = tr("One touch ends the run, and chains of sparks last twice as long."),
     .rules = {{kLives, 1}, {kStreakMs, 4'000}},
     .medals = medals_for_scores(30, 80, 150, 230),
     .since = kFirstTwistDay},
}};

}  // namespace cellcade::tag
