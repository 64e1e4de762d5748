// The controls, rules and modes of Tag.
#include "games/tag/tag.h"

namespace cellcade::tag {
namespace {

constexpr auto kControls =
    std::to_array<ControlInfo>({{"up"}, {"down"}, {"left"}, {"right"}, {"dash"}, {"end"}});

constexpr auto kRules = std::to_array<Range>({
    {"arena", 1, 1, 1},
    {"arenaRevision", 1, 1, 1},
    {"stepMs", 5, 1000, 20},
    {"goalScore", 1, 99999, 999},
    {"graceSteps", 0, 1000, 6},
    {"computerRestsEvery", 2, 1000, 3},
    {"stuckMs", 500, 10000, 1000},
    {"diagonalGraceMs", 1, 1000, 100},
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
    {.id = "cga",
     .title = "CGA",
     .summary = "You are green. Score while the corner marks are on the other runner.",
     .classic = true,
     .bindings = kCgaKeys},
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
};

}  // namespace cellcade::tag
