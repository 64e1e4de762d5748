// The controls, rules and modes of Blocks.
#include "games/blocks/blocks.h"

namespace cellcade::blocks {
namespace {

constexpr auto kControls = std::to_array<ControlInfo>(
    {{"left"}, {"right"}, {"soft"}, {"hard"}, {"cw"}, {"ccw"}, {"flip"}, {"hold"}});

constexpr auto kRules = std::to_array<Range>({
    {"look", kVga, kGrid, kVga},
    {"width", 10, kWidestWell, 10},
    {"visibleRows", 10, kMostVisibleRows, 20},
    {"hiddenRows", 0, kMostHiddenRows, 0},
    {"previews", 0, kMostPreviews, 0},
    {"turning", 0, static_cast<int32_t>(Turning::Corner), 0},
    {"entry", kInsideWell, kAboveWell, kInsideWell},
    {"scoring", kPointPerLine, kPointsByRows, kPointPerLine},
    {"stepMs", 10, 10000, 1000},
    {"stepMsPerLevel", 0, 1000, 0},
    {"softStepMs", 0, 1000, 0},
    {"repeatAfterMs", 1, 1000, 250},
    {"repeatEveryMs", 1, 1000, 33},
});

constexpr auto kExtras = std::to_array<ExtraInfo>({{"queue"}});

constexpr auto kDosRules = std::to_array<RuleValue>(
    {{kVisibleRows, 16}, {kHiddenRows, 3}, {kPreviews, 1}, {kStepMs, 714}, {kSoftStepMs, 55}});

constexpr auto kDosKeys = std::to_array<Binding>({
    {controls_of(kLeft), "Left", Face::Left, "KeyA ArrowLeft", "Move"},
    {controls_of(kRight), "Right", Face::Right, "KeyD ArrowRight", "Move"},
    {controls_of(kCcw), "Turn", Face::Anticlockwise, "KeyW ArrowUp", "Turn"},
    {controls_of(kSoft), "Fall fast", Face::Down, "KeyS ArrowDown", "Fall fast"},
});

constexpr auto kWin32Rules = std::to_array<RuleValue>({
    {kLook, kGrid},
    {kWidth, 15},
    {kVisibleRows, 25},
    {kTurning, static_cast<int32_t>(Turning::Corner)},
    {kEntry, kAboveWell},
    {kScoring, kPointsByRows},
    {kStepMs, 300},
    {kStepMsPerLevel, 25},
});

constexpr auto kWin32Keys = std::to_array<Binding>({
    {controls_of(kLeft), "Left", Face::Left, "ArrowLeft", "Move"},
    {controls_of(kRight), "Right", Face::Right, "ArrowRight", "Move"},
    {controls_of(kCw), "Turn", Face::Clockwise, "ArrowUp", "Turn"},
    {controls_of(kSoft), "Fall fast", Face::Down, "ArrowDown", "Fall fast"},
});

constexpr auto kModes = std::to_array<Mode>({
    {.id = "dos",
     .title = "DOS",
     .summary = "A short well in VGA magenta, with one preview.",
     .classic = true,
     .rules = kDosRules,
     .bindings = kDosKeys},
    {.id = "win32",
     .title = "Win32",
     .summary = "A wide grey grid, no preview, ten speeds.",
     .classic = true,
     .rules = kWin32Rules,
     .bindings = kWin32Keys},
});

}  // namespace

constinit const Info Blocks::info = {
    .id = "blocks",
    .alias = "tetris",
    .title = "Blocks",
    .tagline = "Stack, spin, clear",
    .accent = Ink::Cyan,
    .controls = kControls,
    .rules = kRules,
    .extras = kExtras,
    .modes = kModes,
};

}  // namespace cellcade::blocks
