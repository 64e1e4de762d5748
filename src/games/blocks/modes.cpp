// The controls, rules and modes of Blocks.
#include "games/blocks/blocks.h"
#include "games/blocks/goals.h"
#include "games/blocks/soundtrack.h"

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
    {"noHold", 0, 1, 0},
    {"garbageDelayMs", 0, 5000, 0},
});

constexpr auto kHandling = std::to_array<HandlingInfo>({
    {{"das", 0, 2000, 167}, tr("Delay (DAS)"), 400},
    {{"arr", 0, 1000, 33}, tr("Repeat (ARR)"), 100},
    {{"softDrop", 0, 1000, 40}, tr("Soft drop step"), 100},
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
// An attack takes longer to land than news of it takes to cross the network, so a player's own well
// never has to be corrected.
constexpr auto kOnlineRules = std::to_array<RuleValue>({{kGarbageDelayMs, 500}});
constexpr auto kTrialRules =
    modern_with({{kGravity, 0}, {kFullWellEmpties, 1}, {kVisibleRows, 7}, {kPreviews, 0}});

constexpr std::array kStrengthNames = {tr("Beginner"), tr("Casual"), tr("Steady"), tr("Strong"),
                                       tr("Expert")};

constexpr auto kMarathonOptions =
    std::to_array<Option>({{"level", tr("Level"), kFirstLevel, 1, 20}});
constexpr auto kVersusOptions = std::to_array<Option>({
    {.id = "players",
     .label = tr("Players"),
     .rule = kPlayers,
     .min = 1,
     .max = 2,
     .role = OptionRole::Players},
    {.id = "strength",
     .label = tr("Rival"),
     .rule = kStrength,
     .min = 1,
     .max = kStrengths,
     .names = kStrengthNames,
     .role = OptionRole::Strength},
});

constexpr Phrase kModernHelp = tr("Drag to move. Tap to turn. Flick down to drop, and up to hold.");
constexpr Phrase kClassicHelp = tr("Drag to move. Tap to turn.");

constexpr auto kModernKeys = std::to_array<Binding>({
    Binding{controls_of(kLeft), tr("Left"), "ArrowLeft", tr("Move, soft drop"), kArrowLeft}
        .as_essential(),
    Binding{controls_of(kRight), tr("Right"), "ArrowRight", tr("Move, soft drop"), kArrowRight}
        .as_essential(),
    Binding{controls_of(kSoft), tr("Soft drop"), "ArrowDown", tr("Move, soft drop"), kArrowDown}
        .as_essential(),
    Binding{controls_of(kCcw), tr("Turn left"), "KeyZ PadB", tr("Turn")}
        .with(ControlIcon::Anticlockwise)
        .with(Gesture::TapLeft)
        .as_essential(),
    Binding{controls_of(kCw), tr("Turn right"), "KeyX ArrowUp PadA", tr("Turn")}
        .with(ControlIcon::Clockwise)
        .with(Gesture::TapRight)
        .as_essential(),
    Binding{controls_of(kFlip), tr("Flip"), "KeyA PadY", tr("Half turn")}.with(Offer::Extra),
    Binding{controls_of(kHold), tr("Hold"), "KeyC ShiftLeft ShiftRight PadLB PadRB", tr("Hold")}
        .with(Gesture::FlickUp),
    Binding{controls_of(kHard), tr("Drop"), "Space PadUp PadX", tr("Hard drop")}
        .with(Gesture::FlickDown)
        .as_essential(),
});

constexpr auto kDuoKeys = std::to_array<Binding>({
    Binding{controls_of(kLeft), tr("Left"), "KeyA", tr("1: move, soft"), kArrowLeft}.as_essential(),
    Binding{controls_of(kRight), tr("Right"), "KeyD", tr("1: move, soft"), kArrowRight}
        .as_essential(),
    Binding{controls_of(kSoft), tr("Soft drop"), "KeyS", tr("1: move, soft"), kArrowDown}
        .as_essential(),
    Binding{controls_of(kCcw), tr("Turn left"), "KeyC PadB", tr("1: turn, flip")}
        .with(ControlIcon::Anticlockwise)
        .with(Gesture::TapLeft)
        .as_essential(),
    Binding{controls_of(kCw), tr("Turn right"), "KeyV PadA", tr("1: turn, flip")}
        .with(ControlIcon::Clockwise)
        .with(Gesture::TapRight)
        .as_essential(),
    Binding{controls_of(kFlip), tr("Flip"), "KeyB PadY", tr("1: turn, flip")}
        .with(Offer::Extra)
        .as_essential(),
    Binding{controls_of(kHold), tr("Hold"), "KeyQ PadLB PadRB", tr("1: hold, drop")}
        .with(Gesture::FlickUp)
        .as_essential(),
    Binding{controls_of(kHard), tr("Drop"), "KeyW PadUp PadX", tr("1: hold, drop")}
        .with(Gesture::FlickDown)
        .as_essential(),
    Binding{controls_of(kLeft), tr("Left"), "ArrowLeft", tr("2: move, soft"), kArrowLeft}
        .for_seat(1)
        .as_essential(),
    Binding{controls_of(kRight), tr("Right"), "ArrowRight", tr("2: move, soft"), kArrowRight}
        .for_seat(1)
        .as_essential(),
    Binding{controls_of(kSoft), tr("Soft drop"), "ArrowDown", tr("2: move, soft"), kArrowDown}
        .for_seat(1)
        .as_essential(),
    Binding{controls_of(kCcw), tr("Turn left"), "KeyJ PadB", tr("2: turn, flip")}
        .with(ControlIcon::Anticlockwise)
        .for_seat(1)
        .as_essential(),
    Binding{controls_of(kCw), tr("Turn right"), "KeyK PadA", tr("2: turn, flip")}
        .with(ControlIcon::Clockwise)
        .for_seat(1)
        .as_essential(),
    Binding{controls_of(kFlip), tr("Flip"), "KeyL PadY", tr("2: turn, flip")}
        .with(Offer::Extra)
        .for_seat(1)
        .as_essential(),
    Binding{controls_of(kHold), tr("Hold"), "KeyI PadLB PadRB", tr("2: hold, drop")}
        .for_seat(1)
        .as_essential(),
    Binding{controls_of(kHard), tr("Drop"), "ArrowUp PadUp PadX", tr("2: hold, drop")}
        .for_seat(1)
        .as_essential(),
});

constexpr Mode kTrial = {.id = "trial",
                         .title = tr("Trial"),
                         .rules = kTrialRules,
                         .bindings = std::span(kModernKeys).first(3),
                         .touch = TouchScheme::Steps};

constexpr auto kDosRules = std::to_array<RuleValue>(
    {{kVisibleRows, 16}, {kHiddenRows, 3}, {kPreviews, 1}, {kStepMs, 714}, {kSoftStepMs, 55}});

constexpr auto kDosKeys = std::to_array<Binding>({
    Binding{controls_of(kLeft), tr("Left"), "KeyA ArrowLeft", tr("Move"), kArrowLeft}
        .as_essential(),
    Binding{controls_of(kRight), tr("Right"), "KeyD ArrowRight", tr("Move"), kArrowRight}
        .as_essential(),
    Binding{controls_of(kCcw), tr("Turn"), "KeyW ArrowUp", tr("Turn")}
        .with(ControlIcon::Anticlockwise)
        .with(Gesture::Tap)
        .as_essential(),
    Binding{controls_of(kSoft), tr("Fall fast"), "KeyS ArrowDown", tr("Fall fast"), kArrowDown}
        .as_essential(),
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
    Binding{controls_of(kLeft), tr("Left"), "ArrowLeft", tr("Move"), kArrowLeft}.as_essential(),
    Binding{controls_of(kRight), tr("Right"), "ArrowRight", tr("Move"), kArrowRight}.as_essential(),
    Binding{controls_of(kCw), tr("Turn"), "ArrowUp", tr("Turn")}
        .with(ControlIcon::Clockwise)
        .with(Gesture::Tap)
        .as_essential(),
    Binding{controls_of(kSoft), tr("Fall fast"), "ArrowDown", tr("Fall fast"), kArrowDown}
        .as_essential(),
});

constexpr auto kShowcaseBoard =
    std::to_array<std::string_view>({"J.......L.", "JJJ...LLL.", "OOSS.ZZTT.", "OSSLLLZZT.",
                                     "IIIILOOJJ.", "ZZTTTOOJS.", "LZZTIIII.S", "LLLSSJJJ.O"});

constexpr auto kVersusShowcase =
    std::to_array<std::string_view>({"TTT...LL..", "STJJJ.OOL.", "SSZZJ.OOLI", "######.###",
                                     "##.#######", "##.#######", "#######.##"});

// The classic modes have only the first three.
constexpr auto kLessons = std::to_array<Lesson>({
    {controls_of(kLeft, kRight), tr("Move the piece"), tr("Drag sideways to move"), 2},
    {controls_of(kCcw, kCw), tr("Turn it"), tr("Tap to turn")},
    {controls_of(kSoft), tr("Lower it"), tr("Drag down to lower")},
    {controls_of(kHard), tr("Drop it"), tr("Flick down to drop")},
    {controls_of(kHold), tr("Keep it for later"), tr("Flick up to keep it for later"), 1, kNoHold},
});

constexpr auto kModes = std::to_array<Mode>({
    {.id = "marathon",
     .title = tr("Marathon"),
     .summary = tr("150 lines, faster every ten."),
     .rules = kMarathonRules,
     .options = kMarathonOptions,
     .bindings = kModernKeys,
     .counts_down = true,
     .touch = TouchScheme::Steps,
     .touch_help = kModernHelp,
     .showcase_board = kShowcaseBoard,
     .medals = &kMarathonMedals,
     .lessons = kLessons},
    {.id = "sprint",
     .title = tr("Sprint"),
     .summary = tr("40 lines against the clock."),
     .rules = kSprintRules,
     .bindings = kModernKeys,
     .measure = Measure::FastestWin,
     .counts_down = true,
     .touch = TouchScheme::Steps,
     .touch_help = kModernHelp,
     .trains = true,
     .plain_daily = true,
     .showcase_board = std::span(kShowcaseBoard).last(5),
     .medals = &kSprintMedals,
     .twists = kSprintTwists,
     .lessons = kLessons},
    {.id = "ultra",
     .title = tr("Ultra"),
     .summary = tr("The most points in two minutes."),
     .rules = kUltraRules,
     .bindings = kModernKeys,
     .counts_down = true,
     .touch = TouchScheme::Steps,
     .touch_help = kModernHelp,
     .plain_daily = true,
     .showcase_board = std::span(kShowcaseBoard).first(7),
     .medals = &kUltraMedals,
     .twists = kUltraTwists,
     .lessons = kLessons},
    {.id = "dig",
     .title = tr("Dig"),
     .summary = tr("Dig through 18 rows of garbage, fast."),
     .rules = kDigRules,
     .bindings = kModernKeys,
     .measure = Measure::FastestWin,
     .counts_down = true,
     .touch = TouchScheme::Steps,
     .touch_help = kModernHelp,
     .plain_daily = true,
     .medals = &kDigMedals,
     .twists = kDigTwists,
     .lessons = kLessons},
    {.id = "zen",
     .title = tr("Zen"),
     .summary = tr("No gravity and no end, with undo and hints."),
     .rules = kZenRules,
     .bindings = kModernKeys,
     .endless = true,
     .touch = TouchScheme::Steps,
     .touch_help = kModernHelp,
     .undo = true,
     .hints = true,
     .showcase_board = std::span(kShowcaseBoard).first(4),
     .medals = &kZenMedals,
     .lessons = kLessons},
    {.id = "versus",
     .title = tr("Versus"),
     .summary = tr("Clear lines to bury your rival in garbage."),
     .rules = kVersusRules,
     .options = kVersusOptions,
     .bindings = kModernKeys,
     .duo_bindings = kDuoKeys,
     .measure = Measure::FastestWin,
     .counts_down = true,
     .seats = 2,
     .online_rules = kOnlineRules,
     .touch = TouchScheme::Steps,
     .touch_help = kModernHelp,
     .showcase_board = kVersusShowcase,
     .medals = &kVersusMedals,
     .lessons = kLessons},
    {.id = "dos",
     .title = tr("DOS"),
     .summary = tr("A short well in VGA magenta, with one preview."),
     .classic = true,
     .rules = kDosRules,
     .bindings = kDosKeys,
     .endless = true,
     .touch = TouchScheme::Steps,
     .touch_help = kClassicHelp,
     .medals = &kDosMedals,
     .lessons = std::span(kLessons).first(3)},
    {.id = "win32",
     .title = tr("Win32"),
     .summary = tr("A wide grey grid, no preview, ten speeds."),
     .classic = true,
     .rules = kWin32Rules,
     .bindings = kWin32Keys,
     .endless = true,
     .touch = TouchScheme::Steps,
     .touch_help = kClassicHelp,
     .medals = &kWin32Medals,
     .lessons = std::span(kLessons).first(3)},
});

}  // namespace

constinit const Info Blocks::info = {
    .id = "blocks",
    .alias = "tetris",
    .title = tr("Blocks"),
    .tagline = tr("Stack, spin, clear"),
    .accent = Ink::Cyan,
    .controls = kControls,
    .rules = kRules,
    .handling = kHandling,
    .extras = kExtras,
    .modes = kModes,
    .trial = &kTrial,
    .soundtrack = kSoundtrack,
    .awards = kAwards,
    .skins = kSkins,
    .stand_ins = kStandIns,
};

}  // namespace cellcade::blocks
