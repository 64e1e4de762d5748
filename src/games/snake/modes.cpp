// The controls, rules and modes of Snake.
#include "games/snake/editor_spec.h"
#include "games/snake/events.h"
#include "games/snake/goals.h"
#include "games/snake/snake.h"
#include "games/snake/soundtrack.h"

namespace cellcade::snake {
namespace {

constexpr int32_t kMazeLevels = 12;

constexpr auto kControls = std::to_array<ControlInfo>({{"up"}, {"down"}, {"left"}, {"right"}});

constexpr auto kRules = std::to_array<Range>({
    {"width", 4, kLargest, 30},
    {"height", 4, kLargest, 20},
    {"goalLength", 4, kMostCells, 40},
    {"pace", kFiveGears, kGentle, kFiveGears},
    {"look", kConsole, kSmooth, kConsole},
    {"size", 0, 4, 0},
    {"wraps", 0, 1, 0},
    {"marks", kPlainMarks, kAllMarks, kPlainMarks},
    {"startRow", kMiddleRow, kLowRow, kMiddleRow},
    {"firstStepMs", 40, 1000, 200},
    {"fastestStepMs", 40, 1000, 100},
    {"ramp", 1, 1000, 12},
    {"bonusEvery", 0, 100, 0},
    {"bonusPoints", 1, 100, 5},
    {"level", 0, kMazeLevels, 0},
    {"lastLevel", 0, kMazeLevels, 0},
    {"levelRevision", 1, 1000, 1},
    {"levelStepMs", 0, 100, 0},
    {"mostLives", 1, 9, 1},
    {"players", 0, 2, 0},
    {"strength", 1, 3, 1},
    {"roundsToWin", 1, 9, 3},
    {"suddenDeathMs", 0, 10 * kMinute, 20 * kSecond},
    {"feast", 0, 1, 0},
    {"walls", 0, 1, 0},
    {"portals", 0, 1, 0},
    {"poison", 0, 1, 0},
    {"darkness", 0, 1, 0},
    {"swap", 0, 1, 0},
    {"peaceful", 0, 1, 0},
});

constexpr auto kExtras = std::to_array<ExtraInfo>({{"body", true}, {"food", true}});

constexpr auto kKeys = std::to_array<Binding>({
    Binding{controls_of(kUp), tr("Up"), "KeyW ArrowUp", tr("Steer"), kArrowUp}.as_essential(),
    Binding{controls_of(kLeft), tr("Left"), "KeyA ArrowLeft", tr("Steer"), kArrowLeft}
        .as_essential(),
    Binding{controls_of(kDown), tr("Down"), "KeyS ArrowDown", tr("Steer"), kArrowDown}
        .as_essential(),
    Binding{controls_of(kRight), tr("Right"), "KeyD ArrowRight", tr("Steer"), kArrowRight}
        .as_essential(),
});

constexpr auto kDuoKeys = std::to_array<Binding>({
    Binding{controls_of(kUp), tr("Up"), "KeyW", tr("Player 1"), kArrowUp}.as_essential(),
    Binding{controls_of(kLeft), tr("Left"), "KeyA", tr("Player 1"), kArrowLeft}.as_essential(),
    Binding{controls_of(kDown), tr("Down"), "KeyS", tr("Player 1"), kArrowDown}.as_essential(),
    Binding{controls_of(kRight), tr("Right"), "KeyD", tr("Player 1"), kArrowRight}.as_essential(),
    Binding{controls_of(kUp), tr("Up"), "ArrowUp", tr("Player 2"), kArrowUp}
        .for_seat(1)
        .as_essential(),
    Binding{controls_of(kLeft), tr("Left"), "ArrowLeft", tr("Player 2"), kArrowLeft}
        .for_seat(1)
        .as_essential(),
    Binding{controls_of(kDown), tr("Down"), "ArrowDown", tr("Player 2"), kArrowDown}
        .for_seat(1)
        .as_essential(),
    Binding{controls_of(kRight), tr("Right"), "ArrowRight", tr("Player 2"), kArrowRight}
        .for_seat(1)
        .as_essential(),
});

// A mode's own rule values after those that every modern mode has.
template <size_t Count>
constexpr auto modern(const RuleValue (&own)[Count]) {
  std::array<RuleValue, 4 + Count> rules = {
      {{kPace, kGentle}, {kLook, kSmooth}, {kMarks, kAllMarks}, {kStartRow, kLowRow}}};
  std::ranges::copy(own, rules.end() - Count);
  return rules;
}

constexpr auto kGarden = modern({{kSize, 2}, {kGoalLength, kMostCells}, {kBonusEvery, 5}});
constexpr auto kWrap =
    modern({{kSize, 2}, {kGoalLength, kMostCells}, {kBonusEvery, 5}, {kWraps, 1}});
constexpr auto kMaze = modern({{kLevel, 1},
                               {kLastLevel, kMazeLevels},
                               {kGoalLength, 20},
                               {kLevelStepMs, 3},
                               {kMostLives, 3},
                               {kBonusEvery, 5}});
constexpr auto kDuel =
    modern({{kWidth, 20}, {kHeight, 16}, {kPlayers, 1}, {kFastestStepMs, 120}, {kRamp, 4}});

constexpr std::array kSizeNames = {tr("Small"), tr("Medium"), tr("Large"), tr("Tall")};
constexpr std::array kStrengthNames = {tr("Easy"), tr("Normal"), tr("Hard")};

constexpr Option twist_option(Rule rule, Phrase label, Phrase note) {
  return {.id = kRules[rule].id,
          .label = label,
          .rule = rule,
          .max = 1,
          .section = tr("Twists"),
          .note = note,
          .unranked = rule == kPeaceful,
          .newer_than_mode = true};
}

constexpr auto kGardenOptions = std::to_array<Option>({
    {.id = "size",
     .label = tr("Size"),
     .rule = kSize,
     .min = 1,
     .max = 4,
     .names = kSizeNames,
     .tall = 4},
    twist_option(kFeast, tr("Feast"), tr("Five apples are out at once.")),
    twist_option(kWalls, tr("Walls"), tr("Each meal leaves a stone somewhere.")),
    twist_option(kPortals, tr("Portals"),
                 tr("Eat one apple of a pair, and come out at the other.")),
    twist_option(kPoison, tr("Poison"), tr("A toadstool costs five points and makes you race.")),
    twist_option(kDarkness, tr("Darkness"), tr("Your lantern burns down until you eat.")),
    twist_option(kSwap, tr("Swap"), tr("Head and tail change places at each meal.")),
    twist_option(kPeaceful, tr("Peaceful"), tr("You cannot crash. Stand still to end the run.")),
});
constexpr auto kLevelOption = std::to_array<Option>({{.id = "level",
                                                      .label = tr("Level"),
                                                      .rule = kLevel,
                                                      .min = 1,
                                                      .max = kMazeLevels,
                                                      .earned = true,
                                                      .role = OptionRole::Level}});
constexpr auto kDuelOptions = std::to_array<Option>({
    players_option(kPlayers),
    strength_option(kStrength, tr("Computer"), kStrengthNames),
});

constexpr Phrase kTouchHelp = tr("Swipe anywhere to steer.");

constexpr auto kLessons = std::to_array<Lesson>({
    {controls_of(kUp, kDown, kLeft, kRight), tr("Steer to the food"),
     tr("Swipe to steer to the food"), 4},
});

constexpr auto kModes = std::to_array<Mode>({
    {.id = "garden",
     .title = tr("Garden"),
     .summary = tr("Eat, catch stars and fill the field."),
     .rules = kGarden,
     .options = kGardenOptions,
     .bindings = kKeys,
     .touch = TouchScheme::Swipes,
     .touch_help = kTouchHelp,
     .waits_for_move = true,
     .plain_daily = true,
     .medals = &kGardenMedals,
     .twists = kGardenDailies,
     .lessons = kLessons},
    {.id = "wrap",
     .title = tr("Wrap"),
     .summary = tr("No walls: leave one edge, come in at the other."),
     .rules = kWrap,
     .options = kGardenOptions,
     .bindings = kKeys,
     .touch = TouchScheme::Swipes,
     .touch_help = kTouchHelp,
     .waits_for_move = true,
     .plain_daily = true,
     .medals = &kWrapMedals,
     .twists = kWrapDailies,
     .lessons = kLessons},
    {.id = "maze",
     .title = tr("Maze"),
     .summary = tr("Grow your way through 12 levels of walls and portals."),
     .rules = kMaze,
     .options = kLevelOption,
     .bindings = kKeys,
     .counts_down = true,
     .touch = TouchScheme::Swipes,
     .touch_help = kTouchHelp,
     .waits_for_move = true,
     .editor = &kMazeEditor,
     .medals = &kMazeMedals,
     .stars = maze_stars,
     .twists = kMazeDailies,
     .lessons = kLessons},
    {.id = "duel",
     .title = tr("Duel"),
     .summary = tr("Outlast your rival. Head to head, the longer snake wins."),
     .rules = kDuel,
     .options = kDuelOptions,
     .bindings = kKeys,
     .duo_bindings = kDuoKeys,
     .measure = Measure::FastestWin,
     .counts_down = true,
     .seats = 2,
     .touch = TouchScheme::Swipes,
     .touch_help = kTouchHelp,
     .medals = &kDuelMedals,
     .lessons = kLessons},
    {.id = "console",
     .title = tr("Console"),
     .summary = tr("Eat the $ and grow to 40. It gets faster."),
     .classic = true,
     .bindings = kKeys,
     .pause_key = "Space",
     .touch = TouchScheme::Swipes,
     .touch_help = kTouchHelp,
     .waits_for_move = true,
     .medals = &kConsoleMedals,
     .lessons = kLessons},
});

}  // namespace

constinit const Info Snake::info = {
    .id = "snake",
    .title = tr("Snake"),
    .tagline = tr("Eat, grow, fill the field"),
    .accent = Ink::Green,
    .controls = kControls,
    .rules = kRules,
    .extras = kExtras,
    .modes = kModes,
    .soundtrack = kSoundtrack,
    .head_start = 75 * kSecond,
    .awards = kAwards,
    .skins = kSkins,
    .stand_ins = kStandIns,
    .decisive_events = 1U << kCrashed,
};

}  // namespace cellcade::snake
