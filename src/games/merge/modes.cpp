// The controls, rules and modes of Merge.
#include "games/merge/goals.h"
#include "games/merge/merge.h"
#include "games/merge/soundtrack.h"

namespace cellcade::merge {
namespace {

constexpr auto kControls = std::to_array<ControlInfo>({{"up"}, {"down"}, {"left"}, {"right"}});

constexpr auto kRules = std::to_array<Range>({
    {"size", kSmallestSide, kLargestSide, 4},
    {"goalRank", 0, 17, 0},
    {"fourPercent", 0, 100, 10},
    {"newTiles", 1, 4, 1},
    {"hasRock", 0, 1, 0},
});

constexpr auto kExtras = std::to_array<ExtraInfo>({{"spawn", true}});

constexpr auto kKeys = std::to_array<Binding>({
    Binding{controls_of(kUp), tr("Up"), "ArrowUp KeyW", tr("Slide"), kArrowUp}.as_essential(),
    Binding{controls_of(kLeft), tr("Left"), "ArrowLeft KeyA", tr("Slide"), kArrowLeft}
        .as_essential(),
    Binding{controls_of(kDown), tr("Down"), "ArrowDown KeyS", tr("Slide"), kArrowDown}
        .as_essential(),
    Binding{controls_of(kRight), tr("Right"), "ArrowRight KeyD", tr("Slide"), kArrowRight}
        .as_essential(),
});

constexpr std::array kSizeNames = {tr("3 × 3"), tr("4 × 4"), tr("5 × 5"), tr("6 × 6")};
constexpr auto kSizeOption = std::to_array<Option>({{.id = "size",
                                                     .label = tr("Size"),
                                                     .rule = kSize,
                                                     .min = kSmallestSide,
                                                     .max = kLargestSide,
                                                     .names = kSizeNames}});
constexpr auto kRace = std::to_array<RuleValue>({{kGoalRank, 9}});

constexpr Phrase kTouchHelp = tr("Swipe anywhere to slide the tiles.");
constexpr Phrase kMouseHelp = tr("Or drag with the mouse.");

constexpr auto kLessons = std::to_array<Lesson>({
    {controls_of(kUp, kDown, kLeft, kRight), tr("Slide equal tiles together"),
     tr("Swipe equal tiles together"), 5},
});

constexpr auto kModes = std::to_array<Mode>({
    {.id = "endless",
     .title = tr("Endless"),
     .summary = tr("Slide equal tiles together. Make 2048, and go on."),
     .options = kSizeOption,
     .bindings = kKeys,
     .endless = true,
     .touch = TouchScheme::Swipes,
     .touch_help = kTouchHelp,
     .mouse_help = kMouseHelp,
     .undo = true,
     .waits_for_move = true,
     .turn_based = true,
     .medals = &kEndlessMedals,
     .twists = kEndlessTwists,
     .lessons = kLessons},
    {.id = "race",
     .title = tr("Race to 512"),
     .summary = tr("Slide equal tiles together, and make 512 as fast as you can."),
     .rules = kRace,
     .bindings = kKeys,
     .measure = Measure::FastestWin,
     .touch = TouchScheme::Swipes,
     .touch_help = kTouchHelp,
     .mouse_help = kMouseHelp,
     .undo = true,
     .waits_for_move = true,
     .turn_based = true,
     .medals = &kRaceMedals,
     .twists = kRaceTwists,
     .lessons = kLessons},
});

}  // namespace

constinit const Info Merge::info = {
    .id = "merge",
    .alias = "2048",
    .title = tr("Merge"),
    .tagline = tr("Slide and double"),
    .accent = Ink::Yellow,
    .controls = kControls,
    .rules = kRules,
    .extras = kExtras,
    .modes = kModes,
    .soundtrack = kSoundtrack,
    .head_start = 45 * kSecond,
    .ending_ms = 700,
    .awards = kAwards,
    .skins = kSkins,
    .stand_ins = kStandIns,
};

}  // namespace cellcade::merge
