// The controls, rules and modes of Blocks.
#include "games/blocks/blocks.h"

namespace cellcade::blocks {
namespace {

constexpr auto kControls = std::to_array<ControlInfo>(
    {{"left"}, {"right"}, {"soft"}, {"hard"}, {"cw"}, {"ccw"}, {"flip"}, {"hold"}});

constexpr auto kRules = std::to_array<Range>({
    {"look", kVga, kTiles, kVga},
    {"width", 10, kWidestWell, 10},
    {"visibleRows", 6, kMostVisibleRows, 20},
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
    {"flow", kStepped, kModern, kStepped},
    {"gravity", 0, 1, 1},
    {"lockMs", 1, 10000, 500},
    {"lockResets", 0, 100, 15},
    {"firstLevel", 1, 30, 1},
    {"linesPerLevel", 0, 1000, 0},
    {"msPerLevel", 0, kHour, 0},
    {"goalLines", 0, 100000, 0},
    {"goalMs", 0, kHour, 0},
    {"goalGarbage", 0, 10000, 0},
    {"players", 0, 2, 0},
    {"garbageShown", 1, 18, 10},
    {"fullWellEmpties", 0, 1, 0},
    {"strength", 1, kStrengths, 2},
    {.id = "draws", .max = 1, .correction = true},
});

constexpr auto kHandling = std::to_array<HandlingInfo>({
    {{"das", 0, 2000, 167}, "Delay (DAS)", 400},
    {{"arr", 0, 1000, 33}, "Repeat (ARR)", 100},
    {{"softDrop", 0, 1000, 40}, "Soft drop step", 100},
});

constexpr auto kExtras = std::to_array<ExtraInfo>({{"queue"}});

// What every modern mode has, and then its own rules.
template <size_t Count>
constexpr auto modern_with(const RuleValue (&own)[Count]) {
  std::array<RuleValue, 4 + Count> rules = {
      {{kFlow, kModern}, {kLook, kTiles}, {kHiddenRows, 20}, {kPreviews, 5}}};
  std::ranges::copy(own, rules.begin() + 4);
  return rules;
}

constexpr auto kMarathonRules = modern_with({{kGoalLines, 150}, {kLinesPerLevel, 10}});
constexpr auto kSprintRules = modern_with({{kGoalLines, 40}});
constexpr auto kUltraRules = modern_with({{kGoalMs, 2 * kMinute}});
constexpr auto kDigRules = modern_with({{kGoalGarbage, 18}});
constexpr auto kZenRules = modern_with({{kGravity, 0}, {kFullWellEmpties, 1}});
constexpr auto kVersusRules = modern_with({{kPlayers, 1}, {kMsPerLevel, kMinute}, {kDraws, 1}});
constexpr auto kTrialRules =
    modern_with({{kGravity, 0}, {kFullWellEmpties, 1}, {kVisibleRows, 7}, {kPreviews, 0}});

constexpr auto kMarathonOptions = std::to_array<Option>({{"level", "Level", kFirstLevel, 1, 20}});
constexpr auto kVersusOptions = std::to_array<Option>({
    {"players", "Players", kPlayers, 1, 2},
    {"strength", "Rival", kStrength, 1, kStrengths, "Beginner|Casual|Steady|Strong|Expert"},
});

constexpr auto kModernKeys = std::to_array<Binding>({
    {controls_of(kLeft), "Left", Face::Left, "ArrowLeft", "Move, soft drop"},
    {controls_of(kRight), "Right", Face::Right, "ArrowRight", "Move, soft drop"},
    {controls_of(kSoft), "Soft drop", Face::Down, "ArrowDown", "Move, soft drop"},
    {controls_of(kCcw), "Turn left", Face::Anticlockwise, "KeyZ PadB", "Turn"},
    {controls_of(kCw), "Turn right", Face::Clockwise, "KeyX ArrowUp PadA", "Turn"},
    {controls_of(kFlip), "Flip", Face::Label, "KeyA PadY", "Half turn"},
    {controls_of(kHold), "Hold", Face::Label, "KeyC ShiftLeft ShiftRight PadLB PadRB", "Hold", 0,
     Face::Up},
    {controls_of(kHard), "Drop", Face::Label, "Space PadUp PadX", "Hard drop", 0, Face::Down},
});

constexpr auto kDuoKeys = std::to_array<Binding>({
    {controls_of(kLeft), "Left", Face::Left, "KeyA", "1: move, soft"},
    {controls_of(kRight), "Right", Face::Right, "KeyD", "1: move, soft"},
    {controls_of(kSoft), "Soft drop", Face::Down, "KeyS", "1: move, soft"},
    {controls_of(kCcw), "Turn left", Face::Anticlockwise, "KeyC PadB", "1: turn, flip"},
    {controls_of(kCw), "Turn right", Face::Clockwise, "KeyV PadA", "1: turn, flip"},
    {controls_of(kFlip), "Flip", Face::Label, "KeyB PadY", "1: turn, flip"},
    {controls_of(kHold), "Hold", Face::Label, "KeyQ PadLB PadRB", "1: hold, drop", 0, Face::Up},
    {controls_of(kHard), "Drop", Face::Label, "KeyW PadUp PadX", "1: hold, drop", 0, Face::Down},
    {controls_of(kLeft), "Left", Face::Left, "ArrowLeft", "2: move, soft", 1},
    {controls_of(kRight), "Right", Face::Right, "ArrowRight", "2: move, soft", 1},
    {controls_of(kSoft), "Soft drop", Face::Down, "ArrowDown", "2: move, soft", 1},
    {controls_of(kCcw), "Turn left", Face::Anticlockwise, "KeyJ PadB", "2: turn, flip", 1},
    {controls_of(kCw), "Turn right", Face::Clockwise, "KeyK PadA", "2: turn, flip", 1},
    {controls_of(kFlip), "Flip", Face::Label, "KeyL PadY", "2: turn, flip", 1},
    {controls_of(kHold), "Hold", Face::Label, "KeyI PadLB PadRB", "2: hold, drop", 1},
    {controls_of(kHard), "Drop", Face::Label, "ArrowUp PadUp PadX", "2: hold, drop", 1},
});

constexpr Mode kTrial = {.id = "trial",
                         .title = "Trial",
                         .rules = kTrialRules,
                         .bindings = std::span(kModernKeys).first(3)};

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
    {.id = "marathon",
     .title = "Marathon",
     .summary = "150 lines, faster every ten.",
     .rules = kMarathonRules,
     .options = kMarathonOptions,
     .bindings = kModernKeys,
     .counts_down = true},
    {.id = "sprint",
     .title = "Sprint",
     .summary = "40 lines against the clock.",
     .rules = kSprintRules,
     .bindings = kModernKeys,
     .measure = Measure::FastestWin,
     .counts_down = true,
     .daily = true},
    {.id = "ultra",
     .title = "Ultra",
     .summary = "The most points in two minutes.",
     .rules = kUltraRules,
     .bindings = kModernKeys,
     .counts_down = true,
     .daily = true},
    {.id = "dig",
     .title = "Dig",
     .summary = "Dig through 18 rows of garbage, fast.",
     .rules = kDigRules,
     .bindings = kModernKeys,
     .measure = Measure::FastestWin,
     .counts_down = true,
     .daily = true},
    {.id = "zen",
     .title = "Zen",
     .summary = "No gravity and no end, with undo and hints.",
     .rules = kZenRules,
     .bindings = kModernKeys,
     .endless = true,
     .coached = true},
    {.id = "versus",
     .title = "Versus",
     .summary = "Clear lines to bury your rival in garbage.",
     .rules = kVersusRules,
     .options = kVersusOptions,
     .bindings = kModernKeys,
     .duo_bindings = kDuoKeys,
     .measure = Measure::FastestWin,
     .counts_down = true},
    {.id = "dos",
     .title = "DOS",
     .summary = "A short well in VGA magenta, with one preview.",
     .classic = true,
     .rules = kDosRules,
     .bindings = kDosKeys,
     .endless = true},
    {.id = "win32",
     .title = "Win32",
     .summary = "A wide grey grid, no preview, ten speeds.",
     .classic = true,
     .rules = kWin32Rules,
     .bindings = kWin32Keys,
     .endless = true},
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
    .handling = kHandling,
    .extras = kExtras,
    .modes = kModes,
    .trial = &kTrial,
    .tune =
        "104 60 6..ac.a.4..6a.b.c..a5.a.b.7.5...6..ac.e.d.c.a.6.7..bd.b.c...7... "
        "6644115566445533",
    .head_start = 20 * kSecond,
};

}  // namespace cellcade::blocks
