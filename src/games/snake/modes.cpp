// The controls, rules and modes of Snake.
#include "games/snake/canvas.h"
#include "games/snake/snake.h"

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
    {"size", 0, 3, 0},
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
});

constexpr auto kExtras = std::to_array<ExtraInfo>({{"body", true}, {"food", true}});

constexpr auto kKeys = std::to_array<Binding>({
    {controls_of(kUp), "Up", Face::Up, "KeyW ArrowUp", "Steer"},
    {controls_of(kLeft), "Left", Face::Left, "KeyA ArrowLeft", "Steer"},
    {controls_of(kDown), "Down", Face::Down, "KeyS ArrowDown", "Steer"},
    {controls_of(kRight), "Right", Face::Right, "KeyD ArrowRight", "Steer"},
});

constexpr auto kDuoKeys = std::to_array<Binding>({
    {controls_of(kUp), "Up", Face::Up, "KeyW", "Player 1"},
    {controls_of(kLeft), "Left", Face::Left, "KeyA", "Player 1"},
    {controls_of(kDown), "Down", Face::Down, "KeyS", "Player 1"},
    {controls_of(kRight), "Right", Face::Right, "KeyD", "Player 1"},
    {controls_of(kUp), "Up", Face::Up, "ArrowUp", "Player 2", 1},
    {controls_of(kLeft), "Left", Face::Left, "ArrowLeft", "Player 2", 1},
    {controls_of(kDown), "Down", Face::Down, "ArrowDown", "Player 2", 1},
    {controls_of(kRight), "Right", Face::Right, "ArrowRight", "Player 2", 1},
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

constexpr auto kSizeOption =
    std::to_array<Option>({{"size", "Size", kSize, 1, 3, "Small|Medium|Large"}});
constexpr auto kLevelOption =
    std::to_array<Option>({{"level", "Level", kLevel, 1, kMazeLevels, "", true}});
constexpr auto kDuelOptions = std::to_array<Option>({
    {"players", "Players", kPlayers, 1, 2},
    {"strength", "Computer", kStrength, 1, 3, "Easy|Normal|Hard"},
});

constexpr auto kModes = std::to_array<Mode>({
    {.id = "garden",
     .title = "Garden",
     .summary = "Eat, catch stars and fill the field.",
     .rules = kGarden,
     .options = kSizeOption,
     .bindings = kKeys,
     .swipes = true,
     .daily = true},
    {.id = "wrap",
     .title = "Wrap",
     .summary = "No walls: leave one edge, come in at the other.",
     .rules = kWrap,
     .options = kSizeOption,
     .bindings = kKeys,
     .swipes = true,
     .daily = true},
    {.id = "maze",
     .title = "Maze",
     .summary = "Grow your way through 12 levels of walls and portals.",
     .rules = kMaze,
     .options = kLevelOption,
     .bindings = kKeys,
     .counts_down = true,
     .swipes = true,
     .canvas = &kMazeCanvas},
    {.id = "duel",
     .title = "Duel",
     .summary = "Outlast your rival. Head to head, the longer snake wins.",
     .rules = kDuel,
     .options = kDuelOptions,
     .bindings = kKeys,
     .duo_bindings = kDuoKeys,
     .measure = Measure::FastestWin,
     .counts_down = true,
     .swipes = true},
    {.id = "console",
     .title = "Console",
     .summary = "Eat the $ and grow to 40. It gets faster.",
     .classic = true,
     .bindings = kKeys,
     .pause_key = "Space"},
});

}  // namespace

constinit const Info Snake::info = {
    .id = "snake",
    .title = "Snake",
    .tagline = "Eat, grow, fill the field",
    .accent = Ink::Green,
    .controls = kControls,
    .rules = kRules,
    .extras = kExtras,
    .modes = kModes,
    .tune =
        "88 67 3.5..6.32..4.2..3.5..a.65..3....4.6..b.a5..3.5..4.2..5.21..3.... "
        "1125116344312511",
    .head_start = 75 * kSecond,
};

}  // namespace cellcade::snake
