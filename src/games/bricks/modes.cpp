// The controls, rules and modes of Bricks.
#include "games/bricks/bricks.h"
#include "games/bricks/editor_spec.h"
#include "games/bricks/goals.h"
#include "games/bricks/soundtrack.h"

namespace cellcade::bricks {
namespace {

constexpr auto kControls = std::to_array<ControlInfo>(
    {{"left"}, {"right"}, {"launch"}, {"aim", ControlKind::Axis}, {"pick", ControlKind::Choice}});

constexpr auto kRules = std::to_array<Range>({
    {"width", 2, kLargest, 20},
    {"height", 3, kLargest, 15},
    {"brickRows", 1, kLargest, 3},
    {"paddleWidth", 1, kLargest, 11},
    {"stepMs", 10, 1000, 50},
    {"freeBall", 0, 1, 0},
    {"level", 1, kLastLevel, 1},
    {"levelRevision", 1, 1, 1},
    {"lives", 1, kMostLives, 3},
    {"ballSpeed", 8'000, 60'000, 15'000},
    {"speedPerLevel", 0, 5'000, 330},
    {"speedPerReturn", 0, 1'000, 120},
    {"topSpeed", 8'000, 60'000, 28'000},
    {"shrinkPerLevel", 0, 30, 9},
    {"dropOneIn", 1, 1000, 14},
    {"rowMs", 0, 60'000, 0},
    {"court", kSquare, kTall, kSquare},
    {"ascent", 0, 1, 0},
    {"firstPerks", 0, kMostFirstPerks, 0},
    {"pickRanks", 1, kHighestRank, 1},
});

constexpr auto kCampaign = std::to_array<RuleValue>({{kFreeBall, 1}, {kPaddleWidth, 5}});

constexpr auto kEndless = std::to_array<RuleValue>({
    {kFreeBall, 1},
    {kPaddleWidth, 5},
    {kWidth, 13},
    {kHeight, 24},
    {kBrickRows, 7},
    {kBallSpeed, 16'000},
    {kSpeedPerLevel, 600},
    {kDropOneIn, 9},
    {kRowMs, 11'000},
});

constexpr auto kAscentRules = std::to_array<RuleValue>({
    {kFreeBall, 1},
    {kAscent, 1},
    {kPaddleWidth, 5},
    {kBallSpeed, 15'000},
    {kSpeedPerLevel, 700},
    {kShrinkPerLevel, 15},
    {kDropOneIn, 20},
});

constexpr std::array kCourtNames = {tr("Square"), tr("Tall")};
constexpr Option kCourtOption{.id = "court",
                              .label = tr("Court"),
                              .rule = kCourt,
                              .min = kSquare,
                              .max = kTall,
                              .names = kCourtNames,
                              .tall = kTall};

constexpr std::array kCourtOptions = {kCourtOption};
constexpr auto kCampaignOptions = std::to_array<Option>({{.id = "level",
                                                          .label = tr("Level"),
                                                          .rule = kLevel,
                                                          .min = 1,
                                                          .max = kLastLevel,
                                                          .earned = true,
                                                          .role = OptionRole::Level},
                                                         kCourtOption});

constexpr auto kKeys = std::to_array<Binding>({
    Binding{controls_of(kAim), tr("Drag"), "Mouse", tr("Move")}.with(Offer::Pointer).as_essential(),
    Binding{controls_of(kLeft), tr("Left"), "ArrowLeft KeyA", tr("Move"), kArrowLeft}
        .as_essential(),
    Binding{controls_of(kRight), tr("Right"), "ArrowRight KeyD", tr("Move"), kArrowRight}
        .as_essential(),
    Binding{controls_of(kLaunch), tr("Launch"), "Space ArrowUp KeyW", tr("Launch")}
        .with(Gesture::Tap)
        .as_essential(),
});

constexpr auto kConsoleKeys = std::to_array<Binding>({
    Binding{controls_of(kLeft), tr("Left"), "KeyA ArrowLeft", tr("Move"), kArrowLeft}
        .as_essential(),
    Binding{controls_of(kRight), tr("Right"), "KeyD ArrowRight", tr("Move"), kArrowRight}
        .as_essential(),
    Binding{controls_of(kLaunch), tr("Launch"), "Space ArrowUp KeyW", tr("Launch")}
        .with(Gesture::Tap)
        .as_essential(),
});

constexpr Phrase kTouchHelp = tr("Drag anywhere to move. Tap to launch.");
constexpr Phrase kMouseHelp = tr("The mouse moves the paddle too.");

constexpr Lesson kLaunchLesson{controls_of(kLaunch), tr("Launch the ball"), tr("Tap to launch")};
constexpr auto kLessons = std::to_array<Lesson>({
    {controls_of(kAim, kLeft, kRight), tr("Move the paddle"), tr("Drag sideways to move"), 2},
    kLaunchLesson,
});
constexpr auto kConsoleLessons = std::to_array<Lesson>({
    {controls_of(kLeft, kRight), tr("Move the paddle"), tr("Lean your thumb to move"), 2},
    kLaunchLesson,
});

constexpr auto kModes = std::to_array<Mode>({
    {.id = "campaign",
     .title = tr("Campaign"),
     .summary = tr("Thirty walls to break, with three lives."),
     .rules = kCampaign,
     .options = kCampaignOptions,
     .bindings = kKeys,
     .touch = TouchScheme::Aim,
     .touch_help = kTouchHelp,
     .mouse_help = kMouseHelp,
     .editor = &kWallEditor,
     .medals = &kCampaignMedals,
     .stars = wall_stars,
     .lessons = kLessons},
    {.id = "endless",
     .title = tr("Endless"),
     .summary = tr("Rows keep coming down. Hold them above the line."),
     .rules = kEndless,
     .options = kCourtOptions,
     .bindings = kKeys,
     .endless = true,
     .touch = TouchScheme::Aim,
     .touch_help = kTouchHelp,
     .mouse_help = kMouseHelp,
     .plain_daily = true,
     .medals = &kEndlessMedals,
     .twists = kEndlessTwists,
     .lessons = kLessons},
    {.id = "ascent",
     .title = tr("Ascent"),
     .summary = tr("Break seven walls, and choose a perk after each."),
     .rules = kAscentRules,
     .options = kCourtOptions,
     .bindings = kKeys,
     .choice_control = controls_of(kPick),
     .touch = TouchScheme::Aim,
     .touch_help = kTouchHelp,
     .mouse_help = kMouseHelp,
     .medals = &kAscentMedals,
     .twists = kAscentTwists,
     .lessons = kLessons},
    {.id = "console",
     .title = tr("Console"),
     .summary = tr("Sixty bricks, one ball, one life."),
     .classic = true,
     .bindings = kConsoleKeys,
     .touch = TouchScheme::Stick,
     .touch_help = tr("Hold and lean your thumb to move. Tap to act."),
     .medals = &kConsoleMedals,
     .lessons = kConsoleLessons},
});

}  // namespace

constinit const Info Bricks::info = {
    .id = "bricks",
    .alias = "breakout",
    .title = tr("Bricks"),
    .tagline = tr("Break every wall"),
    .accent = Ink::Orange,
    .controls = kControls,
    .rules = kRules,
    .modes = kModes,
    .soundtrack = kSoundtrack,
    .head_start = 2 * kSecond,
    .awards = kAwards,
    .skins = kSkins,
    .stand_ins = kStandIns,
};

}  // namespace cellcade::bricks
