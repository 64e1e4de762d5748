// The controls, rules and modes of Flap.
#include "games/flap/flap.h"
#include "games/flap/goals.h"
#include "games/flap/soundtrack.h"

namespace cellcade::flap {
namespace {

constexpr auto kControls = std::to_array<ControlInfo>({{"flap"}});

constexpr auto kRules = std::to_array<Range>({
    {"gravity", 10, 80, 40},
    {"lift", 5000, 20'000, 11'500},
    {"speed", 2000, 8000, 4200},
    {"headStart", 0, 1000, 0},
    {"level", 0, kCourses, 0},
    {"levelRevision", 1, 1000, 1},
});

constexpr auto kKeys = std::to_array<Binding>({
    Binding{controls_of(kFlap), tr("Flap wings"), "Space ArrowUp KeyW", tr("Flap wings")}
        .with(Gesture::Tap)
        .as_essential(),
});

constexpr auto kCourse = std::to_array<RuleValue>({{kLevel, 1}});
constexpr auto kLevelOption = std::to_array<Option>({{.id = "level",
                                                      .label = tr("Level"),
                                                      .rule = kLevel,
                                                      .min = 1,
                                                      .max = kCourses,
                                                      .earned = true,
                                                      .role = OptionRole::Level}});

constexpr Phrase kTouchHelp = tr("Tap anywhere to flap.");
constexpr Phrase kMouseHelp = tr("A click flaps too.");

constexpr auto kLessons = std::to_array<Lesson>({
    {controls_of(kFlap), tr("Keep flapping, and aim for the gaps"),
     tr("Keep tapping, and aim for the gaps"), 6},
});

constexpr auto kModes = std::to_array<Mode>({
    {.id = "flight",
     .title = tr("Flight"),
     .summary = tr("Fly through the gaps for as long as you can."),
     .bindings = kKeys,
     .endless = true,
     .touch = TouchScheme::Taps,
     .touch_help = kTouchHelp,
     .mouse_help = kMouseHelp,
     .waits_for_move = true,
     .quick_retry = true,
     .medals = &kFlightMedals,
     .twists = kFlightTwists,
     .lessons = kLessons},
    {.id = "course",
     .title = tr("Courses"),
     .summary = tr("Fly to the finish, and eat the berries on the way."),
     .rules = kCourse,
     .options = kLevelOption,
     .bindings = kKeys,
     .touch = TouchScheme::Taps,
     .touch_help = kTouchHelp,
     .mouse_help = kMouseHelp,
     .waits_for_move = true,
     .quick_retry = true,
     .medals = &kCourseMedals,
     .stars = course_stars,
     .lessons = kLessons},
});

}  // namespace

constinit const Info Flap::info = {
    .id = "flap",
    .title = tr("Flap"),
    .tagline = tr("One thumb, one more try"),
    .accent = Ink::Cyan,
    .controls = kControls,
    .rules = kRules,
    .modes = kModes,
    .soundtrack = kSoundtrack,
    .head_start = 4 * kSecond,
    .ending_ms = 1000,
    .awards = kAwards,
    .skins = kSkins,
    .stand_ins = kStandIns,
};

}  // namespace cellcade::flap
