// The controls, rules and modes of Tag.
#include "games/tag/canvas.h"
#include "games/tag/tag.h"

namespace cellcade::tag {
namespace {

constexpr auto kControls =
    std::to_array<ControlInfo>({{"up"}, {"down"}, {"left"}, {"right"}, {"dash"}, {"end"}});

constexpr auto kRules = std::to_array<Range>({
    {"arena", 1, 8, 1},
    {"arenaRevision", 1, 1, 1},
    {"stepMs", 5, 1000, 20},
    {"goalScore", 1, 99999, 999},
    {"graceSteps", 0, 1000, 6},
    {"computerRestsEvery", 2, 1000, 3},
    {"stuckMs", 500, 10000, 1000},
    {"diagonalGraceMs", 1, 1000, 100},
    {"smooth", 0, 1, 0},
    {"players", 1, 2, 1},
    {"strength", 1, 3, 1},
    {"runSpeed", 1000, 10000, 5000},
    {"itPercent", 100, 150, 112},
    {"dashPercent", 100, 400, 240},
    {"dashMs", 50, 500, 220},
    {"dashEveryMs", 500, 20000, 2500},
    {"freezeMs", 0, 5000, 1000},
    {"graceMs", 100, 10000, 1500},
    {"matchMs", 1000, kHour, 90 * kSecond},
    {"mostChasers", 0, kChaserLimit, 0},
    {"chaserEveryMs", 1000, kMinute, 20 * kSecond},
    {"chaserSpeed", 1000, 10000, 2500},
    {"chaserGain", 0, 1000, 8},
    {"lives", 1, 9, 3},
    {"streakMs", 100, 10000, 2000},
});

constexpr auto kMatchRules = std::to_array<RuleValue>({{kSmooth, 1}});
constexpr auto kSurvivalRules = std::to_array<RuleValue>(
    {{kSmooth, 1}, {kMostChasers, 6}, {kFreezeMs, 1500}, {kGraceMs, 2500}});

constexpr Option kArenaOption{
    "arena", "Arena", kArena,
    1,       8,       "Playground|Pillars|Crossroads|Pinwheel|Stadium|Rooms|Zigzag|Warren"};
constexpr auto kMatchOptions = std::to_array<Option>({
    kArenaOption,
    {"strength", "Computer", kStrength, 1, 3, "Easy|Normal|Hard"},
    {"players", "Players", kPlayers, 1, 2},
});
constexpr std::array kSurvivalOptions = {kArenaOption};

constexpr auto kKeys = std::to_array<Binding>({
    {controls_of(kUp), "Up", Face::Up, "ArrowUp KeyW Numpad8", "Run"},
    {controls_of(kLeft), "Left", Face::Left, "ArrowLeft KeyA Numpad4", "Run"},
    {controls_of(kDown), "Down", Face::Down, "ArrowDown KeyS Numpad2", "Run"},
    {controls_of(kRight), "Right", Face::Right, "ArrowRight KeyD Numpad6", "Run"},
    {controls_of(kUp, kLeft), "Up and left", Face::UpLeft, "Numpad7"},
    {controls_of(kUp, kRight), "Up and right", Face::UpRight, "Numpad9"},
    {controls_of(kDown, kLeft), "Down and left", Face::DownLeft, "Numpad1"},
    {controls_of(kDown, kRight), "Down and right", Face::DownRight, "Numpad3"},
    {controls_of(kDash), "Dash", Face::Label, "Space KeyX Numpad0", "Dash"},
});

constexpr auto kDuoKeys = std::to_array<Binding>({
    {controls_of(kUp), "Up", Face::Up, "KeyW", "Player 1 runs"},
    {controls_of(kLeft), "Left", Face::Left, "KeyA", "Player 1 runs"},
    {controls_of(kDown), "Down", Face::Down, "KeyS", "Player 1 runs"},
    {controls_of(kRight), "Right", Face::Right, "KeyD", "Player 1 runs"},
    {controls_of(kUp, kLeft), "Up and left", Face::UpLeft, ""},
    {controls_of(kUp, kRight), "Up and right", Face::UpRight, ""},
    {controls_of(kDown, kLeft), "Down and left", Face::DownLeft, ""},
    {controls_of(kDown, kRight), "Down and right", Face::DownRight, ""},
    {controls_of(kDash), "Dash", Face::Label, "Space", "Player 1 dashes"},
    {controls_of(kUp), "Up", Face::Up, "ArrowUp", "Player 2 runs", 1},
    {controls_of(kLeft), "Left", Face::Left, "ArrowLeft", "Player 2 runs", 1},
    {controls_of(kDown), "Down", Face::Down, "ArrowDown", "Player 2 runs", 1},
    {controls_of(kRight), "Right", Face::Right, "ArrowRight", "Player 2 runs", 1},
    {controls_of(kDash), "Dash", Face::Label, "Enter Numpad0", "Player 2 dashes", 1},
});

constexpr auto kCgaKeys = std::to_array<Binding>({
    {controls_of(kUp), "Up", Face::Up, "ArrowUp KeyW Numpad8", "Run"},
    {controls_of(kLeft), "Left", Face::Left, "ArrowLeft KeyA Numpad4", "Run"},
    {controls_of(kDown), "Down", Face::Down, "ArrowDown KeyS Numpad2", "Run"},
    {controls_of(kRight), "Right", Face::Right, "ArrowRight KeyD Numpad6", "Run"},
    {controls_of(kUp, kLeft), "Up and left", Face::UpLeft, "Home Numpad7"},
    {controls_of(kUp, kRight), "Up and right", Face::UpRight, "PageUp Numpad9"},
    {controls_of(kDown, kLeft), "Down and left", Face::DownLeft, "End Numpad1"},
    {controls_of(kDown, kRight), "Down and right", Face::DownRight, "PageDown Numpad3"},
    {controls_of(kDash), "Stop", Face::Stop, "Space Numpad5", "Stop"},
    {controls_of(kEnd), "End game", Face::Menu, "KeyQ", "End the game"},
});

constexpr auto kModes = std::to_array<Mode>({
    {.id = "match",
     .title = "Match",
     .summary = "Score each second that the other runner is it.",
     .rules = kMatchRules,
     .options = kMatchOptions,
     .bindings = kKeys,
     .duo_bindings = kDuoKeys,
     .counts_down = true,
     .canvas = &kArenaCanvas},
    {.id = "survival",
     .title = "Survival",
     .summary = "Collect sparks while more and more chasers join.",
     .rules = kSurvivalRules,
     .options = kSurvivalOptions,
     .bindings = kKeys,
     .daily = true},
    {.id = "cga",
     .title = "CGA",
     .summary = "You are green. Score while the corner marks are on the other runner.",
     .classic = true,
     .bindings = kCgaKeys,
     .canvas = &kCgaCanvas},
});

}  // namespace

constinit const Info Tag::info = {
    .id = "tag",
    .title = "Tag",
    .tagline = "Chase and get away",
    .accent = Ink::Yellow,
    .controls = kControls,
    .rules = kRules,
    .modes = kModes,
    .tune =
        "126 65 6.63.6a.7.5.3...4.41.46.5.2.5...6.63.6b.a.7.5.3.4.6.5.7.6...3... "
        "6633445566334566",
    .head_start = 3 * kSecond,
};

}  // namespace cellcade::tag
