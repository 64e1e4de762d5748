// The controls, rules and modes of Tag.
#include "games/tag/editor_spec.h"
#include "games/tag/events.h"
#include "games/tag/goals.h"
#include "games/tag/soundtrack.h"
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

constexpr std::array kArenaNames = {tr("Playground"), tr("Pillars"), tr("Crossroads"),
                                    tr("Pinwheel"),   tr("Stadium"), tr("Rooms"),
                                    tr("Zigzag"),     tr("Warren")};
constexpr std::array kStrengthNames = {tr("Easy"), tr("Normal"), tr("Hard")};

constexpr Option kArenaOption{.id = "arena",
                              .label = tr("Arena"),
                              .rule = kArena,
                              .min = 1,
                              .max = 8,
                              .names = kArenaNames,
                              .role = OptionRole::Level};
constexpr auto kMatchOptions = std::to_array<Option>({
    kArenaOption,
    strength_option(kStrength, tr("Computer"), kStrengthNames),
    players_option(kPlayers),
});
constexpr std::array kSurvivalOptions = {kArenaOption};

constexpr auto kKeys = std::to_array<Binding>({
    Binding{controls_of(kUp), tr("Up"), "ArrowUp KeyW Numpad8", tr("Run"), kArrowUp}.as_essential(),
    Binding{controls_of(kLeft), tr("Left"), "ArrowLeft KeyA Numpad4", tr("Run"), kArrowLeft}
        .as_essential(),
    Binding{controls_of(kDown), tr("Down"), "ArrowDown KeyS Numpad2", tr("Run"), kArrowDown}
        .as_essential(),
    Binding{controls_of(kRight), tr("Right"), "ArrowRight KeyD Numpad6", tr("Run"), kArrowRight}
        .as_essential(),
    Binding{controls_of(kUp, kLeft), tr("Up and left"), "Numpad7", {}, kArrowUp + kArrowLeft},
    Binding{controls_of(kUp, kRight), tr("Up and right"), "Numpad9", {}, kArrowUp + kArrowRight},
    Binding{controls_of(kDown, kLeft), tr("Down and left"), "Numpad1", {}, kArrowDown + kArrowLeft},
    Binding{
        controls_of(kDown, kRight), tr("Down and right"), "Numpad3", {}, kArrowDown + kArrowRight},
    Binding{controls_of(kDash), tr("Dash"), "Space KeyX Numpad0", tr("Dash")}
        .with(Gesture::Tap)
        .as_essential(),
});

constexpr auto kDuoKeys = std::to_array<Binding>({
    Binding{controls_of(kUp), tr("Up"), "KeyW", tr("Player 1 runs"), kArrowUp}.as_essential(),
    Binding{controls_of(kLeft), tr("Left"), "KeyA", tr("Player 1 runs"), kArrowLeft}.as_essential(),
    Binding{controls_of(kDown), tr("Down"), "KeyS", tr("Player 1 runs"), kArrowDown}.as_essential(),
    Binding{controls_of(kRight), tr("Right"), "KeyD", tr("Player 1 runs"), kArrowRight}
        .as_essential(),
    Binding{controls_of(kUp, kLeft), tr("Up and left"), "", {}, kArrowUp + kArrowLeft},
    Binding{controls_of(kUp, kRight), tr("Up and right"), "", {}, kArrowUp + kArrowRight},
    Binding{controls_of(kDown, kLeft), tr("Down and left"), "", {}, kArrowDown + kArrowLeft},
    Binding{controls_of(kDown, kRight), tr("Down and right"), "", {}, kArrowDown + kArrowRight},
    Binding{controls_of(kDash), tr("Dash"), "Space", tr("Player 1 dashes")}
        .with(Gesture::Tap)
        .as_essential(),
    Binding{controls_of(kUp), tr("Up"), "ArrowUp", tr("Player 2 runs"), kArrowUp}
        .for_seat(1)
        .as_essential(),
    Binding{controls_of(kLeft), tr("Left"), "ArrowLeft", tr("Player 2 runs"), kArrowLeft}
        .for_seat(1)
        .as_essential(),
    Binding{controls_of(kDown), tr("Down"), "ArrowDown", tr("Player 2 runs"), kArrowDown}
        .for_seat(1)
        .as_essential(),
    Binding{controls_of(kRight), tr("Right"), "ArrowRight", tr("Player 2 runs"), kArrowRight}
        .for_seat(1)
        .as_essential(),
    Binding{controls_of(kUp, kLeft), tr("Up and left"), "", {}, kArrowUp + kArrowLeft}.for_seat(1),
    Binding{controls_of(kUp, kRight), tr("Up and right"), "", {}, kArrowUp + kArrowRight}.for_seat(
        1),
    Binding{controls_of(kDown, kLeft), tr("Down and left"), "", {}, kArrowDown + kArrowLeft}
        .for_seat(1),
    Binding{controls_of(kDown, kRight), tr("Down and right"), "", {}, kArrowDown + kArrowRight}
        .for_seat(1),
    Binding{controls_of(kDash), tr("Dash"), "Enter Numpad0", tr("Player 2 dashes")}
        .with(Gesture::Tap)
        .for_seat(1)
        .as_essential(),
});

constexpr auto kCgaKeys = std::to_array<Binding>({
    Binding{controls_of(kUp), tr("Up"), "ArrowUp KeyW Numpad8", tr("Run"), kArrowUp}.as_essential(),
    Binding{controls_of(kLeft), tr("Left"), "ArrowLeft KeyA Numpad4", tr("Run"), kArrowLeft}
        .as_essential(),
    Binding{controls_of(kDown), tr("Down"), "ArrowDown KeyS Numpad2", tr("Run"), kArrowDown}
        .as_essential(),
    Binding{controls_of(kRight), tr("Right"), "ArrowRight KeyD Numpad6", tr("Run"), kArrowRight}
        .as_essential(),
    Binding{controls_of(kUp, kLeft), tr("Up and left"), "Home Numpad7", {}, kArrowUp + kArrowLeft},
    Binding{
        controls_of(kUp, kRight), tr("Up and right"), "PageUp Numpad9", {}, kArrowUp + kArrowRight},
    Binding{
        controls_of(kDown, kLeft), tr("Down and left"), "End Numpad1", {}, kArrowDown + kArrowLeft},
    Binding{controls_of(kDown, kRight),
            tr("Down and right"),
            "PageDown Numpad3",
            {},
            kArrowDown + kArrowRight},
    Binding{controls_of(kDash), tr("Stop"), "Space Numpad5", tr("Stop")}
        .with(ControlIcon::Stop)
        .with(Gesture::Tap)
        .as_essential(),
    Binding{controls_of(kEnd), tr("End game"), "KeyQ", tr("End the game")}.with(Offer::PauseMenu),
});

constexpr Phrase kTouchHelp = tr("Hold and lean your thumb to move. Tap to act.");

constexpr Lesson kRunLesson{controls_of(kUp, kDown, kLeft, kRight), tr("Run"),
                            tr("Lean your thumb to move"), 3};
constexpr std::array kLessons = {
    kRunLesson, Lesson{controls_of(kDash), tr("Put on a burst"), tr("Tap to dash")}};
constexpr std::array kCgaLessons = {
    kRunLesson, Lesson{controls_of(kDash), tr("Stand still"), tr("Tap to stop")}};

constexpr auto kModes = std::to_array<Mode>({
    {.id = "match",
     .title = tr("Match"),
     .summary = tr("Score each second that the other runner is it."),
     .rules = kMatchRules,
     .options = kMatchOptions,
     .bindings = kKeys,
     .duo_bindings = kDuoKeys,
     .counts_down = true,
     .seats = 2,
     .touch = TouchScheme::Stick,
     .touch_help = kTouchHelp,
     .editor = &kArenaEditor,
     .medals = &kMatchMedals,
     .stars = match_stars,
     .twists = kMatchTwists,
     .lessons = kLessons},
    {.id = "survival",
     .title = tr("Survival"),
     .summary = tr("Collect sparks while more and more chasers join."),
     .rules = kSurvivalRules,
     .options = kSurvivalOptions,
     .bindings = kKeys,
     .touch = TouchScheme::Stick,
     .touch_help = kTouchHelp,
     .plain_daily = true,
     .medals = &kSurvivalMedals,
     .stars = survival_stars,
     .twists = kSurvivalTwists,
     .lessons = kLessons},
    {.id = "cga",
     .title = tr("CGA"),
     .summary = tr("You are green. Score while the marked runner chases you; first to 999 wins."),
     .classic = true,
     .bindings = kCgaKeys,
     .touch = TouchScheme::Stick,
     .touch_help = kTouchHelp,
     .editor = &kCgaEditor,
     .medals = &kCgaMedals,
     .lessons = kCgaLessons},
});

}  // namespace

constinit const Info Tag::info = {
    .id = "tag",
    .title = tr("Tag"),
    .tagline = tr("Chase and get away"),
    .accent = Ink::Yellow,
    .controls = kControls,
    .rules = kRules,
    .modes = kModes,
    .soundtrack = kSoundtrack,
    .head_start = 3 * kSecond,
    .awards = kAwards,
    .skins = kSkins,
    .stand_ins = kStandIns,
    .decisive_events = 1U << kTagged,
};

}  // namespace cellcade::tag
