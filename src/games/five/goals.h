// The medals, stars, awards, looks and daily twists of Five. docs/progress.md says how the goals
// were set.
#pragma once

#include "game/bot.h"
#include "game/goals.h"
#include "games/five/state.h"

namespace cellcade::five {

constexpr StandIns kStandIns = {{{.reaction_ms = 6000, .error_percent = 15},
                                 {.reaction_ms = 5000, .error_percent = 6},
                                 {.reaction_ms = 4000, .error_percent = 2},
                                 {.reaction_ms = 2500}}};

constexpr Goal winning_with(int32_t stones, Phrase words) {
  return {.win = true, .figure = "Stones", .at_most = stones, .words = words};
}

constexpr Medals kMatchMedals = {beating(1), beating(3), beating(4), beating(5)};
constexpr Medals kPuzzleMedals = {
    solving(1, tr("Solve a puzzle")), solving(7, tr("Solve puzzle 7 or a later one")),
    solving(13, tr("Solve puzzle 13 or a later one")), solving(24, tr("Solve the last puzzle"))};
constexpr Medals kTwistMedals = {Goal{.win = true, .words = tr("Win")},
                                 winning_with(30, tr("Win with at most 30 stones")),
                                 winning_with(20, tr("Win with at most 20 stones")),
                                 winning_with(8, tr("Win with at most 8 stones"))};

inline StarGoals puzzle_stars(const Rules& /*rules*/, int32_t level) {
  return stars_for_solving((15 + 5 * (level / 4)) * kSecond);
}

// In the order of kAwards.
enum AwardNumber : uint8_t {
  kDoubleThree,
  kFourThree,
  kDoubleFour,
  kOverline,
  kRelentless,
  kOnTheEdge,
  kFromBehind,
  kLongGame,
  kDeepThought,
};

constexpr auto kAwards = std::to_array<Award>({
    {"double-three", tr("Two roads"), tr("Make two open threes with one stone.")},
    {"four-three", tr("Hammer and anvil"), tr("Make a four and an open three with one stone.")},
    {"double-four", tr("No way out"), tr("Make two fours with one stone.")},
    {"overline", tr("One to spare"), tr("Win with six or more in a row.")},
    {"relentless", tr("Relentless"), tr("Make a four with each of four stones running, and win.")},
    {"edge", tr("On the edge"), tr("Win with a line that reaches the edge of the board.")},
    {"second", tr("After you"), tr("Move second, and beat the computer on Keen or higher.")},
    {"long-game", tr("The long game"), tr("Win a match with 25 stones or more.")},
    {"deep-thought", tr("Deep thought"), tr("Solve a puzzle of six stones.")},
});

// In the order of the colours in view.cpp.
constexpr auto kSkins = std::to_array<Skin>({{"slate", tr("Slate and shell")},
                                             {"jade", tr("Jade"), 1},
                                             {"lapis", tr("Lapis"), 4},
                                             {"garnet", tr("Garnet"), 7}});

inline constexpr std::array<Twist, 5> kMatchTwists = {{
    {.id = "opening",
     .title = tr("a set opening"),
     .summary = tr("Each side has two stones, and White moves first. Win with as few as you can."),
     .rules = {{kStrength, 3}, {kFirst, 2}, {kOpeningStones, 2}},
     .medals = kTwistMedals,
     .since = kEightGamesDay},
    {.id = "rocks",
     .title = tr("in a rock garden"),
     .summary = tr("Twelve rocks block both sides. Win with as few stones as you can."),
     .rules = {{kStrength, 2}, {kRocks, 12}},
     .medals = kTwistMedals,
     .since = kEightGamesDay},
    {.id = "odds",
     .title = tr("against the odds"),
     .summary = tr("White begins with two stones. Win with as few as you can."),
     .rules = {{kStrength, 2}, {kExtraStones, 2}},
     .medals = kTwistMedals,
     .since = kEightGamesDay},
    {.id = "melee",
     .title = tr("in the thick of it"),
     .summary = tr("Each side has four stones, and White moves first. Win with as few as you can."),
     .rules = {{kStrength, 2}, {kFirst, 2}, {kOpeningStones, 4}},
     .medals = kTwistMedals,
     .since = kEightGamesDay},
    {.id = "quarry",
     .title = tr("in the quarry"),
     .summary = tr("Many rocks, and White begins with a stone. Win with as few as you can."),
     .rules = {{kStrength, 2}, {kRocks, 22}, {kExtraStones, 1}},
     .medals = kTwistMedals,
     .since = kEightGamesDay},
}};

}  // namespace cellcade::five
