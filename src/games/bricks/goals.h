// The medals, stars, awards, looks and daily twists of Bricks. docs/progress.md says how the
// goals were set.
#pragma once

#include "game/bot.h"
#include "game/goals.h"
#include "games/bricks/state.h"

namespace cellcade::bricks {

constexpr StandIns kStandIns = {{{.reaction_ms = 400, .error_percent = 35},
                                 {.reaction_ms = 300, .error_percent = 22},
                                 {.reaction_ms = 250, .error_percent = 15},
                                 {.reaction_ms = 150, .error_percent = 7}}};

// Gold is for reaching the top, and platinum for doing so with this score.
constexpr Medals ascent_medals(int32_t bronze, int32_t silver, int32_t platinum) {
  return {Goal{bronze}, Goal{silver}, Goal{.win = true},
          Goal{.score = platinum, .win = true, .words = tr("Reach the finish with %1 points")}};
}

constexpr Medals kCampaignMedals = medals_for_scores(400, 4'000, 15'000, 50'000);
constexpr Medals kEndlessMedals = medals_for_scores(600, 5'000, 15'000, 50'000);
constexpr Medals kAscentMedals = ascent_medals(600, 3'000, 42'000);
constexpr Medals kConsoleMedals = medals_for_scores(5, 15, 35, 60);

// The time that a wall's third star allows, from its first serve. In a tall court the ball has
// further to go.
constexpr Tick par_time(const Rules& rules, int32_t level) {
  constexpr std::array<uint8_t, kLastLevel> kSeconds = {
      80, 90, 45, 55, 85, 95, 40, 75, 70, 105, 40,  80, 75,  45,  50,
      80, 65, 90, 45, 90, 95, 75, 85, 75, 105, 115, 60, 145, 120, 240};
  return kSeconds[level - 1] * (rules[kCourt] == kTall ? 8 : 5) / 5 * kSecond;
}

inline StarGoals wall_stars(const Rules& rules, int32_t level) {
  return {{{.words = tr("Finish the level")},
           {.words = tr("Finish without losing a life")},
           {.words = tr("Finish within %1 s", par_time(rules, level) / kSecond)}}};
}

// In the order of kAwards.
enum AwardNumber : uint8_t {
  kOnARoll,
  kHandsOff,
  kFingertips,
  kChainReaction,
  kJuggler,
  kFullyLoaded,
  kCollector,
  kByAThread,
  kSafeHands,
  kSummit,
  kSpecialist,
  kAllRounder,
  kClockwork,
};

constexpr auto kAwards = std::to_array<Award>({
    {"streak", tr("On a roll"), tr("Build a streak of 40.")},
    {"hands-off", tr("Hands off"),
     tr("Break a brick eight seconds after the paddle's last touch.")},
    {"fingertips", tr("Fingertips"), tr("Make three returns running with the paddle's tips.")},
    {"chain", tr("Chain reaction"), tr("Set off five explosions in one chain.")},
    {"juggler", tr("Juggler"), tr("Have six balls in play.")},
    {"loaded", tr("Fully loaded"), tr("Have three powers at work at once.")},
    {"collector", tr("Collector"), tr("Catch six kinds of capsule in one run.")},
    {"last-life", tr("By a thread"), tr("Clear a wall on your last life.")},
    {"safe-hands", tr("Safe hands"), tr("Clear three walls running without losing a life.")},
    {"summit", tr("Summit"), tr("Finish an ascent.")},
    {"specialist", tr("Specialist"), tr("Choose one perk three times in an ascent.")},
    {"all-rounder", tr("All-rounder"), tr("Hold perks of all four colours.")},
    {"clockwork", tr("Clockwork"), tr("Have five perks at work within a second.")},
});

// In the order of the colours in art.cpp.
constexpr auto kSkins = std::to_array<Skin>({{"shuttle", tr("Shuttle")},
                                             {"saucer", tr("Saucer"), 1},
                                             {"nebula", tr("Nebula"), 4},
                                             {"sunbeam", tr("Sunbeam"), 7}});

inline constexpr std::array<Twist, 5> kEndlessTwists = {{
    {.id = "capsule-rain",
     .title = tr("capsule rain"),
     .summary = tr("One brick in three drops a capsule, and the rows come faster."),
     .rules = {{kDropOneIn, 3}, {kRowMs, 6'000}},
     .medals = medals_for_scores(3'000, 20'000, 40'000, 90'000),
     .since = kFirstTwistDay},
    {.id = "one-life",
     .title = tr("a single life"),
     .summary = tr("Hold the rows back with a wider paddle, and no ball to spare."),
     .rules = {{kLives, 1}, {kPaddleWidth, 7}},
     .medals = medals_for_scores(300, 3'000, 12'000, 50'000),
     .since = kFirstTwistDay},
    {.id = "small-paddle",
     .title = tr("a tiny paddle"),
     .summary = tr("Hold the rows back with a tiny paddle, a slower ball and five lives."),
     .rules = {{kPaddleWidth, 3}, {kBallSpeed, 13'000}, {kLives, 5}},
     .medals = medals_for_scores(400, 4'000, 15'000, 45'000),
     .since = kFirstTwistDay},
    {.id = "fast-ball",
     .title = tr("a fast ball"),
     .summary = tr("The ball is fast from the first serve. You have five lives."),
     .rules = {{kBallSpeed, 23'000}, {kLives, 5}},
     .medals = medals_for_scores(400, 1'500, 9'000, 45'000),
     .since = kFirstTwistDay},
    {.id = "shaft",
     .title = tr("down a shaft"),
     .summary = tr("A narrow court, with twelve rows in it from the start."),
     .rules = {{kWidth, 9}, {kHeight, 28}, {kBrickRows, 12}, {kRowMs, 8'000}},
     .medals = medals_for_scores(2'500, 8'000, 17'000, 50'000),
     .since = kFirstTwistDay},
}};

inline constexpr std::array<Twist, 2> kAscentTwists = {{
    {.id = "head-start",
     .title = tr("an ascent with a head start"),
     .summary = tr("Choose three perks before the first wall. You have two lives."),
     .rules = {{kFirstPerks, 3}, {kLives, 2}},
     .medals = ascent_medals(800, 7'000, 45'000),
     .since = kPerksAndTwistsDay},
    {.id = "full-power",
     .title = tr("an ascent at full power"),
     .summary = tr("Every perk comes at its highest rank, and the ball is faster."),
     .rules = {{kPickRanks, kHighestRank}, {kBallSpeed, 18'000}},
     .medals = ascent_medals(400, 2'500, 60'000),
     .since = kPerksAndTwistsDay},
}};

}  // namespace cellcade::bricks
