// The controls, rules and modes of Snake.
#include "games/snake/snake.h"

namespace cellcade::snake {
namespace {

constexpr auto kControls = std::to_array<ControlInfo>({{"up"}, {"down"}, {"left"}, {"right"}});

constexpr auto kRules = std::to_array<Range>({
    {"width", 4, kLargest, 30},
    {"height", 4, kLargest, 20},
    {"goalLength", 4, kMostCells, 40},
    {"pace", kFiveGears, kFiveGears, kFiveGears},
});

constexpr auto kExtras = std::to_array<ExtraInfo>({{"body", true}, {"food", true}});

constexpr auto kKeys = std::to_array<Binding>({
    {controls_of(kUp), "Up", Face::Up, "KeyW ArrowUp", "Turn"},
    {controls_of(kLeft), "Left", Face::Left, "KeyA ArrowLeft", "Turn"},
    {controls_of(kDown), "Down", Face::Down, "KeyS ArrowDown", "Turn"},
    {controls_of(kRight), "Right", Face::Right, "KeyD ArrowRight", "Turn"},
});

constexpr auto kModes = std::to_array<Mode>({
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
};

}  // namespace cellcade::snake
