// The medals, awards, looks and daily twists of Merge. docs/progress.md says how the goals were
// set.
#pragma once

#include "game/bot.h"
#include "game/goals.h"
#include "games/merge/state.h"

namespace cellcade::merge {

constexpr StandIns kStandIns = {{{.reaction_ms = 900, .error_percent = 6},
                                 {.reaction_ms = 650, .error_percent = 7},
                                 {.reaction_ms = 450, .error_percent = 3},
                                 {.reaction_ms = 250}}};

constexpr Medals kEndlessMedals = medals_for_scores(2000, 7000, 13000, 30000);
constexpr Medals kRaceMedals = medals_for_seconds(200, 130, 75, tr("Make 512"));

// In the order of kAwards.
enum AwardNumber : uint8_t {
  kQuartet,
  kCascade,
  kStaircase,
  kBreathingRoom,
  kThreeWays,
  kSmallWonder,
  kThousand,
  kTheTile,
  kTwiceOver,
};

constexpr auto kAwards = std::to_array<Award>({
    {"quartet", tr("Quartet"), tr("Make four merges with one move.")},
    {"cascade", tr("Cascade"), tr("Merge on twelve moves running.")},
    {"staircase", tr("Staircase"), tr("Line up 32, 64, 128 and 256, or any higher four in order.")},
    {"breathing-room", tr("Breathing room"), tr("Fill every cell, and then free half of them.")},
    {"three-ways", tr("Three ways"), tr("Make 128 without ever using one of the directions.")},
    {"small-wonder", tr("Small wonder"), tr("Make 256 on 3 by 3.")},
    {"thousand", tr("A round thousand"), tr("Make 1024.")},
    {"the-tile", tr("The tile"), tr("Make 2048.")},
    {"twice-over", tr("Twice over"), tr("Make 4096 on 4 by 4.")},
});

// In the order of the colours in view.cpp.
constexpr auto kSkins = std::to_array<Skin>({{"sweets", tr("Sweets")},
                                             {"mint", tr("Mint"), 1},
                                             {"toffee", tr("Toffee"), 4},
                                             {"rainbow", tr("Rainbow"), 7}});

inline constexpr std::array<Twist, 4> kEndlessTwists = {{
    {.id = "pairs",
     .title = tr("two at a time"),
     .summary = tr("Two new tiles appear after each move."),
     .rules = {{kNewTiles, 2}},
     .medals = medals_for_scores(1500, 5000, 7000, 11000),
     .since = kEightGamesDay},
    {.id = "rock",
     .title = tr("a rock in the way"),
     .summary = tr("One cell is a rock, which never moves and which no tile passes."),
     .rules = {{kHasRock, 1}},
     .medals = medals_for_scores(800, 2000, 3000, 7000),
     .since = kEightGamesDay},
    {.id = "fours",
     .title = tr("twos and fours"),
     .summary = tr("Every other new tile is a 4."),
     .rules = {{kFourPercent, 50}},
     .medals = medals_for_scores(1500, 4500, 7000, 15000),
     .since = kEightGamesDay},
    {.id = "pocket",
     .title = tr("a pocket tin"),
     .summary = tr("Only nine cells, and every new tile is a 2."),
     .rules = {{kSize, 3}, {kFourPercent, 0}},
     .medals = medals_for_scores(300, 1000, 2000, 3000),
     .since = kEightGamesDay},
}};

inline constexpr std::array<Twist, 1> kRaceTwists = {{
    {.id = "downpour",
     .title = tr("in a downpour"),
     .summary = tr("Race to 512 on 5 by 5, with three new tiles after each move."),
     .rules = {{kSize, 5}, {kNewTiles, 3}},
     .medals = medals_for_seconds(110, 70, 35, tr("Make 512")),
     .since = kEightGamesDay},
}};

}  // namespace cellcade::merge
