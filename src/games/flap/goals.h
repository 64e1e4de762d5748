// The medals, stars, awards, looks and daily twists of Flap. docs/progress.md says how the goals
// were set.
#pragma once

#include "game/bot.h"
#include "game/goals.h"
#include "games/flap/state.h"

namespace cellcade::flap {

constexpr StandIns kStandIns = {{{.reaction_ms = 140, .error_percent = 14},
                                 {.reaction_ms = 125, .error_percent = 9},
                                 {.reaction_ms = 115, .error_percent = 5},
                                 {.reaction_ms = 95, .error_percent = 3}}};

constexpr Goal finishing(int32_t course, Phrase words) {
  return {.win = true, .figure = "Level", .at_least = course, .words = words};
}

constexpr Medals kFlightMedals = medals_for_scores(5, 18, 40, 100);
constexpr Medals kCourseMedals = {finishing(1, tr("Finish a course")),
                                  finishing(4, tr("Finish course 4 or a later one")),
                                  finishing(8, tr("Finish course 8 or a later one")),
                                  finishing(12, tr("Finish the last course"))};

inline StarGoals course_stars(const Rules& /*rules*/, int32_t /*level*/) {
  return {{{.words = tr("Finish the level")},
           {.words = tr("Finish with every berry")},
           {.words = tr("Finish without grazing a wall")}}};
}

// In the order of kAwards.
enum AwardNumber : uint8_t {
  kFledgling,
  kWhisker,
  kCleanAir,
  kNosedive,
  kHeadInTheClouds,
  kMovingTarget,
  kBerryPicker,
  kFlawless,
  kMigration,
};

constexpr auto kAwards = std::to_array<Award>({
    {"fledgling", tr("Fledgling"), tr("Pass ten gates.")},
    {"whisker", tr("By a feather"), tr("Graze three gates in one run, and fly on.")},
    {"clean-air", tr("Clean air"), tr("Pass 25 gates running without a graze.")},
    {"nosedive", tr("Nosedive"), tr("Go 0.8 seconds without a flap, and then pass a gate.")},
    {"clouds", tr("Head in the clouds"), tr("Flap in the top two rows, and then pass a gate.")},
    {"moving-target", tr("Moving target"), tr("Pass four moving gates running.")},
    {"berry-picker", tr("Berry picker"), tr("Eat ten berries on one course.")},
    {"flawless", tr("Flawless"), tr("Win all three stars of a course in one run.")},
    {"migration", tr("Migration"), tr("Pass 75 gates.")},
});

// In the order of the colours in view.cpp.
constexpr auto kSkins = std::to_array<Skin>({{"canary", tr("Canary")},
                                             {"robin", tr("Robin"), 1},
                                             {"parrot", tr("Parrot"), 4},
                                             {"flamingo", tr("Flamingo"), 7}});

inline constexpr std::array<Twist, 5> kFlightTwists = {{
    {.id = "tailwind",
     .title = tr("with a tailwind"),
     .summary = tr("The gates come a fifth faster."),
     .rules = {{kSpeed, 5000}},
     .medals = medals_for_scores(5, 15, 40, 80),
     .since = kEightGamesDay},
    {.id = "moon",
     .title = tr("on the moon"),
     .summary = tr("The bird floats, with half the gravity."),
     .rules = {{kGravity, 20}, {kLift, 8000}, {kSpeed, 3600}},
     .medals = medals_for_scores(10, 40, 80, 180),
     .since = kEightGamesDay},
    {.id = "gale",
     .title = tr("in a gale"),
     .summary = tr("The gaps are narrow and moving from the first gate."),
     .rules = {{kHeadStart, 60}},
     .medals = medals_for_scores(4, 12, 30, 80),
     .since = kEightGamesDay},
    {.id = "heavy",
     .title = tr("after lunch"),
     .summary = tr("A heavy bird, which drops fast and flaps hard."),
     .rules = {{kGravity, 56}, {kLift, 13'500}},
     .medals = medals_for_scores(4, 15, 40, 80),
     .since = kEightGamesDay},
    {.id = "flutter",
     .title = tr("on small wings"),
     .summary = tr("Each flap lifts the bird only a little."),
     .rules = {{kLift, 9500}, {kSpeed, 3800}},
     .medals = medals_for_scores(5, 30, 65, 140),
     .since = kEightGamesDay},
}};

}  // namespace cellcade::flap
