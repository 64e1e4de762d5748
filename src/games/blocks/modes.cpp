// The controls, rules and modes of Blocks.
#include "games/blocks/bindings.h"
#include "games/blocks/blocks.h"
#include "games/blocks/editor_spec.h"
#include "games/blocks/events.h"
#include "games/blocks/fumen/fumen.h"
#include "games/blocks/options.h"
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
    {"roundsToWin", 1, 5, 1},
    {"symmetricKicks", 0, 1, 0},
    {"noBags", 0, 1, 0},
    {"queueEnds", 0, 1, 0},
    {"task", kNoTask, kSpinTriple, kNoTask},
    {"taskCount", 1, 100, 1},
    {"puzzle", 0, kPuzzles, 0},
    {"puzzleRevision", 1, 1000, 1},
    {"drillPieces", 0, 1000, 0},
    {"garbageFits", 0, 1, 0},
});

constexpr auto kHandling = std::to_array<HandlingInfo>({
    {{"das", 0, 2000, 167}, tr("Delay (DAS)"), 400},
    {{"arr", 0, 1000, 33}, tr("Repeat (ARR)"), 100},
    {{"softDrop", 0, 1000, 40}, tr("Soft drop step"), 100},
    {{"dcd", 0, 1000, 0},
     tr("Repeat pause (DCD)"),
     200,
     tr("A held direction waits for so long after a new piece or a turn.")},
    {{"irs", 0, 1, 0},
     tr("Turn at spawn (IRS)"),
     1,
     tr("A turn that you keep held acts on each new piece."),
     controls_of(kCw, kCcw, kFlip)},
    {{"ihs", 0, 1, 0},
     tr("Hold at spawn (IHS)"),
     1,
     tr("The Hold key does too."),
     controls_of(kHold)},
    {{"dropGuard", 0, 1000, 0},
     tr("Drop guard"),
     300,
     tr("A hard drop is ignored for so long after a piece locks.")},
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
// A piece that has been lowered waits for long enough to learn a spin.
constexpr auto kPuzzleRules = modern_with(
    {{kPuzzle, 1}, {kGravity, 0}, {kVisibleRows, 13}, {kLockMs, 10 * kSecond}, {kLockResets, 100}});
constexpr auto kFinesseRules =
    modern_with({{kDrillPieces, 30}, {kGravity, 0}, {kVisibleRows, 13}, {kNoHold, 1}});
constexpr auto kCustomRules = modern_with({{kGravity, 0}, {kGarbageFits, 1}});
// An attack takes longer to land than news of it takes to cross the network, so a player's own well
// never has to be corrected.
constexpr auto kOnlineRules = std::to_array<RuleValue>({{kGarbageDelayMs, 500}});
constexpr auto kTrialRules = modern_with(
    {{kGravity, 0}, {kFullWellEmpties, 1}, {kVisibleRows, 7}, {kPreviews, 0}, {kNoHold, 1}});

constexpr Mode kTrial = {.id = "trial",
                         .title = tr("Trial"),
                         .rules = kTrialRules,
                         .bindings = kKeysWithoutHold,
                         .touch = TouchScheme::Steps};

constexpr auto kDosRules = std::to_array<RuleValue>(
    {{kVisibleRows, 16}, {kHiddenRows, 3}, {kPreviews, 1}, {kStepMs, 714}, {kSoftStepMs, 55}});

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

constexpr auto kShowcaseBoard =
    std::to_array<std::string_view>({"J.......L.", "JJJ...LLL.", "OOSS.ZZTT.", "OSSLLLZZT.",
                                     "IIIILOOJJ.", "ZZTTTOOJS.", "LZZTIIII.S", "LLLSSJJJ.O"});

constexpr auto kCustomShowcase = std::to_array<std::string_view>(
    {"#........#", "##......##", "###....###", "####..####", "####..####"});

constexpr auto kVersusShowcase =
    std::to_array<std::string_view>({"TTT...LL..", "STJJJ.OOL.", "SSZZJ.OOLI", "######.###",
                                     "##.#######", "##.#######", "#######.##"});

Message sprint_summary(const Rules& rules) {
  return tr("%1 lines against the clock.", rules[kGoalLines]);
}

Moment moment_of(const Event& event) {
  switch (event.kind) {
    case kLocked: return Moment::Move;
    case kRowCleared: return Moment::Clear;
    case kRowClearedByFeat: return Moment::Feat;
    case kFaulted: return Moment::Fault;
    default: return Moment::None;
  }
}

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
     .options = kSprintOptions,
     .bindings = kModernKeys,
     .measure = Measure::FastestWin,
     .counts_down = true,
     .touch = TouchScheme::Steps,
     .touch_help = kModernHelp,
     .trains = true,
     .plain_daily = true,
     .showcase_board = std::span(kShowcaseBoard).last(5),
     .medals = &kSprintMedals[1],
     .twists = kSprintTwists,
     .lessons = kLessons,
     .summary_for = sprint_summary},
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
    {.id = "puzzles",
     .title = tr("Puzzles"),
     .summary = tr("30 boards that teach all clears, digging and T-spins."),
     .rules = kPuzzleRules,
     .options = kPuzzleOptions,
     .bindings = kModernKeys,
     .measure = Measure::FastestWin,
     .touch = TouchScheme::Steps,
     .touch_help = kModernHelp,
     .undo = true,
     .hints = true,
     .medals = &kPuzzleMedals,
     .stars = puzzle_stars,
     .lessons = kLessons,
     .summary_for = puzzle_summary},
    {.id = "finesse",
     .title = tr("Finesse"),
     .summary = tr("Drop 30 pieces on their targets, each with the fewest keys."),
     .rules = kFinesseRules,
     .bindings = kKeysWithoutHold,
     .measure = Measure::FastestWin,
     .counts_down = true,
     .touch = TouchScheme::Steps,
     .touch_help = kDrillHelp,
     .medals = &kFinesseMedals,
     .lessons = std::span(kLessons).first(4)},
    {.id = "custom",
     .title = tr("Custom"),
     .summary = tr("Your own board, queue and rules. It sets no records."),
     .rules = kCustomRules,
     .options = kCustomOptions,
     .bindings = kModernKeys,
     .endless = true,
     .touch = TouchScheme::Steps,
     .touch_help = kModernHelp,
     .undo = true,
     .hints = true,
     .trains = true,
     .editor = &kPositionEditor,
     .showcase_board = kCustomShowcase,
     .lessons = kLessons,
     .sandbox = true},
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
    .decisive_events = 1U << kRoundEnded,
    .moment_of = moment_of,
    .position_format = &fumen::kFormat,
};

}  // namespace cellcade::blocks
