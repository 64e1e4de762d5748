// The controls, rules and modes of Five.
#include "games/five/five.h"
#include "games/five/goals.h"
#include "games/five/soundtrack.h"

namespace cellcade::five {
namespace {

constexpr auto kControls = std::to_array<ControlInfo>({{"place", ControlKind::Cell}});

constexpr auto kRules = std::to_array<Range>({
    {"players", 0, 2, 0},
    {"strength", 1, 5, 2},
    {"first", 1, 2, 1},
    {"level", 1, kPuzzles, 1},
    {"levelRevision", 1, 1000, 1},
    {"openingStones", 0, 6, 0},
    {"rocks", 0, 24, 0},
    {"extraStones", 0, 3, 0},
});

constexpr auto kKeys = std::to_array<Binding>({
    {.controls = controls_of(kPlace),
     .label = tr("Place a stone"),
     .keys = "Space Enter PadA",
     .hint = tr("Place a stone"),
     .offer = Offer::Pointer,
     .gesture = Gesture::Tap,
     .essential = true},
});

constexpr std::array kStrengthNames = {tr("Gentle"), tr("Casual"), tr("Keen"), tr("Tough"),
                                       tr("Fierce")};
constexpr std::array kFirstNames = {tr("Black first"), tr("White first")};

constexpr auto kMatch = std::to_array<RuleValue>({{kPlayers, 1}});
constexpr auto kMatchOptions = std::to_array<Option>({
    players_option(kPlayers),
    strength_option(kStrength, tr("Computer"), kStrengthNames),
    {.id = "first",
     .label = tr("First move"),
     .rule = kFirst,
     .min = 1,
     .max = 2,
     .names = kFirstNames,
     .role = OptionRole::Starter},
});
constexpr auto kLevelOption = std::to_array<Option>({{.id = "level",
                                                      .label = tr("Level"),
                                                      .rule = kLevel,
                                                      .min = 1,
                                                      .max = kPuzzles,
                                                      .role = OptionRole::Level}});

constexpr auto kLessons = std::to_array<Lesson>({
    {controls_of(kPlace), tr("Make a line of five, in any direction"),
     tr("Tap to aim, and tap again to place"), 3},
});

// What the two modes have in common.
constexpr Mode with_stones(Mode mode) {
  mode.bindings = kKeys;
  mode.measure = Measure::FastestWin;
  mode.touch = TouchScheme::Cells;
  mode.touch_help = tr("Tap to aim, and tap again to place");
  mode.mouse_help = tr("Click to place a stone.");
  mode.undo = mode.hints = mode.waits_for_move = mode.turn_based = true;
  mode.shows_aim = mode.aims_first = true;
  mode.lessons = kLessons;
  return mode;
}

constexpr auto kModes = std::to_array<Mode>({
    with_stones({.id = "match",
                 .title = tr("Match"),
                 .summary = tr("Get five stones in a row before your rival does."),
                 .rules = kMatch,
                 .options = kMatchOptions,
                 .seats = 2,
                 .medals = &kMatchMedals,
                 .twists = kMatchTwists}),
    with_stones({.id = "puzzles",
                 .title = tr("Puzzles"),
                 .summary = tr("Force five in a row, with only a few stones."),
                 .options = kLevelOption,
                 .medals = &kPuzzleMedals,
                 .stars = puzzle_stars}),
});

}  // namespace

constinit const Info Five::info = {
    .id = "five",
    .alias = "gomoku",
    .title = tr("Five"),
    .tagline = tr("Five in a row"),
    .accent = Ink::Orange,
    .controls = kControls,
    .rules = kRules,
    .modes = kModes,
    .soundtrack = kSoundtrack,
    .head_start = 5 * kSecond,
    .ending_ms = 1400,
    .awards = kAwards,
    .skins = kSkins,
    .stand_ins = kStandIns,
};

}  // namespace cellcade::five
