// The controls, rules and modes of Bricks.
#include "games/bricks/bricks.h"

namespace cellcade::bricks {
namespace {

constexpr auto kControls =
    std::to_array<ControlInfo>({{"left"}, {"right"}, {"launch"}, {"aim", true}});

constexpr auto kRules = std::to_array<Range>({
    {"width", 2, kLargest, 20},
    {"height", 3, kLargest, 15},
    {"brickRows", 1, kLargest, 3},
    {"paddleWidth", 1, kLargest, 11},
    {"stepMs", 10, 1000, 50},
});

constexpr auto kConsoleKeys = std::to_array<Binding>({
    {controls_of(kLeft), "Left", Face::Left, "KeyA ArrowLeft", "Move"},
    {controls_of(kRight), "Right", Face::Right, "KeyD ArrowRight", "Move"},
    {controls_of(kLaunch), "Launch", Face::Label, "Space ArrowUp KeyW", "Launch"},
});

constexpr auto kModes = std::to_array<Mode>({
    {.id = "console",
     .title = "Console",
     .summary = "Sixty bricks, one ball, one life.",
     .classic = true,
     .bindings = kConsoleKeys},
});

}  // namespace

constinit const Info Bricks::info = {
    .id = "bricks",
    .alias = "breakout",
    .title = "Bricks",
    .tagline = "Break every wall",
    .accent = Ink::Orange,
    .controls = kControls,
    .rules = kRules,
    .modes = kModes,
};

}  // namespace cellcade::bricks
