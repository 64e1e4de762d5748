// The controls, rules and modes of Mines.
#include "games/mines/goals.h"
#include "games/mines/mines.h"
#include "games/mines/soundtrack.h"

namespace cellcade::mines {
namespace {

constexpr auto kControls =
    std::to_array<ControlInfo>({{"open", ControlKind::Cell}, {"flag", ControlKind::Cell}});

constexpr auto kRules = std::to_array<Range>({
    {"size", 1, size_of(kPlots), 1},
    {"firstBoard", 0, 12, 0},
    {"markedStart", 0, 1, 0},
    {"noFlags", 0, 1, 0},
});

constexpr auto kKeys = std::to_array<Binding>({
    {.controls = controls_of(kOpen),
     .label = tr("Dig here"),
     .keys = "Space Enter PadA",
     .hint = tr("Dig here"),
     .offer = Offer::Pointer,
     .gesture = Gesture::Tap,
     .essential = true},
    {.controls = controls_of(kFlag),
     .label = tr("Flag"),
     .keys = "KeyF PadX",
     .hint = tr("Flag"),
     .offer = Offer::Pointer,
     .gesture = Gesture::LongPress,
     .essential = true},
});

constexpr std::array kSizeNames = {tr("Small"), tr("Medium"), tr("Large")};
constexpr auto kSizeOption = std::to_array<Option>(
    {{.id = "size", .label = tr("Size"), .rule = kSize, .min = 1, .max = 3, .names = kSizeNames}});
constexpr auto kChain = std::to_array<RuleValue>({{kFirstBoard, 1}});
constexpr auto kOneBoardForAll = std::to_array<RuleValue>({{kMarkedStart, 1}});

constexpr auto kLessons = std::to_array<Lesson>({
    {controls_of(kOpen), tr("A number counts the mines that touch it"),
     tr("A number counts the mines that touch it"), 3},
    {controls_of(kFlag), tr("Flag a mine"), tr("Hold a cell to flag a mine"), 1, kNoFlags},
});

// What the two modes have in common.
constexpr Mode with_cells(Mode mode) {
  mode.bindings = kKeys;
  mode.online_rules = kOneBoardForAll;
  mode.touch = TouchScheme::Cells;
  mode.touch_help = tr("Tap to dig, and hold to flag.");
  mode.mouse_help =
      tr("Click to dig, and right-click to flag. Click a number to dig round its flags.");
  mode.hints = mode.waits_for_move = mode.turn_based = true;
  mode.shows_aim = mode.zooms = mode.first_cell_deals = true;
  mode.lessons = kLessons;
  return mode;
}

constexpr auto kModes = std::to_array<Mode>({
    with_cells({.id = "clear",
                .title = tr("Minefield"),
                .summary = tr("Open every safe cell. You never need to guess."),
                .options = kSizeOption,
                .measure = Measure::FastestWin,
                .medals = &kClearMedals,
                .twists = kClearTwists}),
    with_cells({.id = "chain",
                .title = tr("Chain"),
                .summary = tr("Clear ever harder boards against one clock. Each adds time."),
                .rules = kChain,
                .medals = &kChainMedals,
                .twists = kChainTwists}),
});

}  // namespace

constinit const Info Mines::info = {
    .id = "mines",
    .alias = "minesweeper",
    .title = tr("Mines"),
    .tagline = tr("Never a guess"),
    .accent = Ink::Green,
    .controls = kControls,
    .rules = kRules,
    .modes = kModes,
    .soundtrack = kSoundtrack,
    .head_start = 2 * kSecond,
    .ending_ms = 1300,
    .awards = kAwards,
    .skins = kSkins,
    .stand_ins = kStandIns,
};

}  // namespace cellcade::mines
