// The medals, awards, looks and daily twists of Mines. docs/progress.md says how the goals were
// set.
#pragma once

#include "game/bot.h"
#include "game/goals.h"
#include "games/mines/state.h"

namespace cellcade::mines {

constexpr StandIns kStandIns = {{{.reaction_ms = 3000, .error_percent = 25},
                                 {.reaction_ms = 1500, .error_percent = 10},
                                 {.reaction_ms = 800, .error_percent = 3},
                                 {.reaction_ms = 400}}};

constexpr Medals clearing_within(int32_t silver, int32_t gold, int32_t platinum) {
  return medals_for_seconds(silver, gold, platinum, tr("Clear the board"));
}

constexpr Medals kClearMedals = clearing_within(40, 22, 10);
constexpr Medals kChainMedals = medals_for_scores(60, 250, 550, 1200);

// In the order of kAwards.
enum AwardNumber : uint8_t {
  kSpringTide,
  kBroadStroke,
  kSurrounded,
  kSurveyor,
  kBareHands,
  kLongWalk,
  kQuickHands,
  kLongChain,
  kLastGasp,
};

constexpr auto kAwards = std::to_array<Award>({
    {"spring-tide", tr("Spring tide"), tr("Open 120 cells with one press.")},
    {"broad-stroke", tr("Broad stroke"), tr("Press a number, and open five of its neighbours.")},
    {"surrounded", tr("Surrounded"), tr("Uncover a 6, a 7 or an 8.")},
    {"surveyor", tr("Surveyor"), tr("Clear Medium or Large with 30 flags, and never a wrong one.")},
    {"bare-hands", tr("Bare hands"), tr("Clear Medium or Large without a flag.")},
    {"long-walk", tr("The long walk"), tr("Clear Large.")},
    {"quick-hands", tr("Quick hands"), tr("Open cells with ten presses in five seconds.")},
    {"long-chain", tr("Long chain"), tr("Clear seven boards in one Chain.")},
    {"last-gasp", tr("Last gasp"), tr("In a Chain, clear a board with under five seconds left.")},
});

// In the order of the colours in view.cpp.
constexpr auto kSkins = std::to_array<Skin>({{"turf", tr("Turf")},
                                             {"meadow", tr("Meadow"), 1},
                                             {"heather", tr("Heather"), 4},
                                             {"glacier", tr("Glacier"), 7}});

inline constexpr std::array<Twist, 4> kClearTwists = {{
    {.id = "green",
     .title = tr("the village green"),
     .summary = tr("24 mines on 12 by 12. Everybody begins on the marked cell."),
     .rules = {{kSize, 4}, {kMarkedStart, 1}},
     .medals = clearing_within(100, 55, 28),
     .since = kEightGamesDay},
    {.id = "no-flags",
     .title = tr("no flags"),
     .summary = tr("Keep the mines in your head. Everybody begins on the marked cell."),
     .rules = {{kNoFlags, 1}, {kMarkedStart, 1}},
     .medals = clearing_within(30, 16, 8),
     .since = kEightGamesDay},
    {.id = "path",
     .title = tr("a narrow path"),
     .summary = tr("24 mines on 20 by 7. Everybody begins on the marked cell."),
     .rules = {{kSize, 5}, {kMarkedStart, 1}},
     .medals = clearing_within(100, 55, 28),
     .since = kEightGamesDay},
    {.id = "crowded",
     .title = tr("a crowded plot"),
     .summary = tr("22 mines on 10 by 10. Everybody begins on the marked cell."),
     .rules = {{kSize, 6}, {kMarkedStart, 1}},
     .medals = clearing_within(100, 55, 28),
     .since = kEightGamesDay},
}};

inline constexpr std::array<Twist, 1> kChainTwists = {{
    {.id = "deep-end",
     .title = tr("in at the deep end"),
     .summary = tr("A chain that begins with its fifth board, on the marked cell."),
     .rules = {{kFirstBoard, 5}, {kMarkedStart, 1}},
     .medals = medals_for_scores(40, 150, 350, 850),
     .since = kEightGamesDay},
}};

}  // namespace cellcade::mines
