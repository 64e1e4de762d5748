// The medals, awards, looks and daily twists of Blocks. docs/progress.md says how the goals were
// set.
#pragma once

#include "game/bot.h"
#include "game/goals.h"
#include "games/blocks/state.h"

namespace cellcade::blocks {

// A bot's strength sets its pace: 2.6, 1.4, 1 and 0.4 seconds a piece.
constexpr StandIns kStandIns = {{{.strength = 1, .reaction_ms = 400, .error_percent = 20},
                                 {.strength = 2, .reaction_ms = 300, .error_percent = 5},
                                 {.strength = 3, .reaction_ms = 200},
                                 {.strength = 5}}};

constexpr Medals kMarathonMedals = medals_for_scores(5'000, 60'000, 200'000, 500'000);
// For 20, 40 and 100 lines.
constexpr std::array<Medals, 3> kSprintMedals = {medals_for_seconds(92, 57, 30),
                                                 medals_for_seconds(180, 110, 60),
                                                 medals_for_seconds(440, 275, 150)};
constexpr Medals kUltraMedals = medals_for_scores(2'000, 6'000, 15'000, 45'000);
constexpr Medals kDigMedals = medals_for_seconds(120, 75, 35);

// Zen has no clock and no end, so its medals ask for points from few lines.
constexpr Goal zen_goal(int32_t score) {
  return {
      .score = score, .figure = "Lines", .at_most = 100, .words = tr("Score %1 within 100 lines")};
}
constexpr Medals kZenMedals = {Goal{5'000}, zen_goal(20'000), zen_goal(36'000), zen_goal(55'000)};
constexpr Medals kVersusMedals = {
    {{.figure = "Sent", .at_least = 4, .words = tr("Send four rows of garbage")},
     beating(1),
     beating(3),
     beating(4)}};
constexpr Medals kDosMedals = medals_for_scores(10, 60, 150, 400);
constexpr Medals kWin32Medals = medals_for_scores(20, 400, 700, 790);
constexpr Medals kFinesseMedals = medals_for_seconds(45, 27, 16);

constexpr Medals kPuzzleMedals = {
    solving(1, tr("Solve a puzzle")), solving(10, tr("Solve puzzle 10 or a later one")),
    solving(20, tr("Solve puzzle 20 or a later one")), solving(30, tr("Solve the last puzzle"))};

inline StarGoals puzzle_stars(const Rules& /*rules*/, int32_t level) {
  return stars_for_solving((10 + 5 * (level / 6)) * kSecond);
}

// In the order of kAwards.
enum AwardNumber : uint8_t {
  kFourAtOnce,
  kCorkscrew,
  kUnbroken,
  kCombo,
  kSpotless,
  kBackFromTheBrink,
  kAsTheyCome,
  kFreeFall,
  kOldSchool,
  kDeepSpin,
  kNoWastedKey,
  kLongHaul,
  kCleanSheet,
};

constexpr auto kAwards = std::to_array<Award>({
    {"four", tr("Four at once"), tr("Clear four rows with one piece.")},
    {"t-spin", tr("Corkscrew"), tr("Turn a T into a gap to clear two rows.")},
    {"back-to-back", tr("Unbroken"), tr("Make four clears running, each a Four or a T-spin.")},
    {"combo", tr("Cascade"), tr("Clear rows with five pieces running.")},
    {"all-clear", tr("Spotless"), tr("Clear every tile from the well.")},
    {"comeback", tr("Back from the brink"), tr("Bring a stack of 16 rows back down to four.")},
    {"no-hold", tr("As they come"), tr("Finish a Sprint or a Marathon without Hold.")},
    {"level-20", tr("Free fall"), tr("Clear a row at level 20.")},
    {"classic", tr("Old school"), tr("Clear 20 lines in a classic mode.")},
    {"triple", tr("Deep spin"), tr("Solve a puzzle with a T-spin triple.")},
    {"finesse", tr("No wasted key"), tr("Finish the finesse drill without a fault.")},
    {"hundred", tr("Long haul"), tr("Finish a Sprint of 100 lines.")},
    {"clean-sheet", tr("Clean sheet"), tr("Win a match of several rounds without losing one.")},
});

// In the order of kSkins.
enum SkinNumber : uint8_t { kJewels, kSweets, kNeon, kToyBricks };

constexpr auto kSkins = std::to_array<Skin>({{"jewels", tr("Jewels")},
                                             {"sweets", tr("Sweets"), 1},
                                             {"neon", tr("Neon"), 4},
                                             {"toys", tr("Toy bricks"), 7}});

inline constexpr std::array<Twist, 2> kSprintTwists = {{
    {.id = "low-ceiling",
     .title = tr("a low ceiling"),
     .summary = tr("20 lines against the clock, in a well only 12 rows high."),
     .rules = {{kVisibleRows, 12}, {kGoalLines, 20}},
     .medals = medals_for_seconds(95, 60, 30),
     .since = kFirstTwistDay},
    {.id = "one-preview",
     .title = tr("one piece ahead"),
     .summary = tr("30 lines against the clock, and you see only the next piece."),
     .rules = {{kPreviews, 1}, {kGoalLines, 30}},
     .medals = medals_for_seconds(140, 90, 45),
     .since = kFirstTwistDay},
}};

inline constexpr std::array<Twist, 2> kUltraTwists = {{
    {.id = "heavy",
     .title = tr("heavy pieces"),
     .summary = tr("Two minutes at level 6: pieces fall fast, and clears score six times as much."),
     .rules = {{kFirstLevel, 6}},
     .medals = medals_for_scores(5'000, 25'000, 75'000, 220'000),
     .since = kFirstTwistDay},
    {.id = "no-hold",
     .title = tr("two minutes, no hold"),
     .summary = tr("The most points in two minutes. Every piece is played as it comes."),
     .rules = {{kNoHold, 1}},
     .medals = medals_for_scores(2'000, 5'500, 12'000, 35'000),
     .since = kFirstTwistDay},
}};

inline constexpr std::array<Twist, 1> kDigTwists = {{
    {.id = "buried",
     .title = tr("buried deep"),
     .summary = tr("Dig through 13 rows of garbage that are all in the well from the start."),
     .rules = {{kGoalGarbage, 13}, {kGarbageShown, 13}},
     .medals = medals_for_seconds(90, 55, 28),
     .since = kFirstTwistDay},
}};

}  // namespace cellcade::blocks
