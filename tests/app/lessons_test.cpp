// What a game's first run teaches.
#include "app/tidiness.h"

namespace cellcade::testing {
namespace {

constexpr const char* kZen = "{'game':'blocks','mode':'zen'}";

TEST(Lessons, ComeOneAtATimeAndNeverAgain) {
  Disk disk;
  Page page({.parameters = kZen, .disk = &disk, .newcomer = true});
  page.click("Start");
  for (const auto& [words, key] : {std::pair{"Move the piece: Left Right", "ArrowLeft"},
                                   {"Turn it: Z X", "KeyX"},
                                   {"Lower it: Down", "ArrowDown"},
                                   {"Drop it: Space", "Space"},
                                   {"Keep it for later: C", "KeyC"}}) {
    page.wait(2 * kSecond);
    EXPECT_TRUE(page.find(words)) << words;
    EXPECT_NE(page.heard("say").find(words), std::string::npos) << words;
    page.tap(key);
    page.tap(key);
    page.wait(100);
  }
  EXPECT_FALSE(page.shows("Keep it"));
  page.tap("KeyR");
  page.wait(2 * kSecond);
  EXPECT_FALSE(page.shows("Move the piece"));
  EXPECT_TRUE(disk.contains("settings/earned.taught.blocks"));

  Page other({.parameters = "{'game':'bricks'}", .disk = &disk, .newcomer = true});
  other.click("Start");
  other.wait(1200);
  EXPECT_TRUE(other.shows("Move the paddle")) << "each game has its own";
}

TEST(Lessons, LeaveOutWhatThePlayerHasFoundAndDoNotNag) {
  Page page({.parameters = kZen, .newcomer = true});
  page.click("Start");
  for (const char* key : {"ArrowLeft", "ArrowRight", "KeyZ", "ArrowDown"}) page.tap(key);
  page.wait(2 * kSecond);
  EXPECT_TRUE(page.shows("Drop it"));
  page.wait(17 * kSecond);
  EXPECT_FALSE(page.shows("Drop it") || page.shows("Keep it"));
}

TEST(Lessons, LeaveOutAControlThatTheTwistTurnsOff) {
  Page page({.parameters = "{'daily':'today'}",
             .date = Visit().date + 20.0 * kDay,
             .games = catalog().first(4),
             .newcomer = true});
  ASSERT_TRUE(page.find("Daily #21 · Blocks: two minutes, no hold"));
  page.command("{'command':'resume'}");
  for (const char* key : {"ArrowLeft", "ArrowRight", "KeyZ", "ArrowDown", "Space"}) page.tap(key);
  page.wait(2 * kSecond);
  EXPECT_FALSE(page.shows("Move the piece") || page.shows("Keep it"));
}

TEST(Lessons, AreNotForSomebodyWhoHasPlayedTheGameBefore) {
  Disk disk = disk_from(read_test_file("stored/export-1.txt"));
  Page page({.parameters = kZen, .disk = &disk, .newcomer = true});
  page.click("Start");
  page.wait(500);
  EXPECT_FALSE(page.shows("Move the piece"));
}

TEST(Lessons, SpeakOfThePlayersOwnKeysButtonsOrGestures) {
  const auto first_lesson = [](Visit visit, std::string_view setting, std::string_view value) {
    Disk disk;
    disk[concat("settings/", setting)] =
        concat(R"({"id":")", setting, R"(","version":1,"value":")", value, "\"}");
    visit.parameters = kZen;
    visit.disk = &disk;
    visit.newcomer = true;
    Page page(visit);
    page.click("Start");
    page.wait(500);
    return page.heard("say");
  };
  const auto says = [](const std::string& said, const char* words) {
    return said.find(words) != std::string::npos;
  };
  EXPECT_PRED2(says, first_lesson({}, "keys.blocks.solo.left", "KeyJ"), "Move the piece: J Right");
  EXPECT_PRED2(says, first_lesson({.size = {390, 844}, .touch = true}, "touch", "buttons"),
               "Move the piece: Left Right");
  EXPECT_PRED2(says, first_lesson({.size = {390, 844}, .touch = true}, "touch", "gestures"),
               "Drag sideways to move");
}

TEST(Lessons, GiveTheFiguresTheirRoomBackOnASmallScreen) {
  Page page({.size = {320, 400}, .parameters = "{'game':'tag'}", .touch = true, .newcomer = true});
  page.click("Start");
  page.wait(1200);
  EXPECT_TRUE(page.shows("Lean your thumb") && !page.shows("You "));
  page.wait(2500);
  EXPECT_TRUE(!page.shows("Lean your thumb") && page.shows("You "));
}

// Each lesson in turn is left to run out.
void expect_tidy_lessons(const Mode& mode, const Visit& visit) {
  Page page(visit);
  page.command("{'command':'resume'}");
  for (const Lesson& lesson : mode.lessons) {
    page.wait(100);
    if (page.app.session()->world().over()) return;
    page.resize(kSizes[0]);
    ASSERT_TRUE(page.shows(lesson.action.english) || page.shows(lesson.gesture.english))
        << lesson.action.english;
    expect_tidy_at_every_size(page, lesson.action.english);
    for (int32_t step = 0; step < 40; ++step) {
      page.idle(200);
      page.send("{'type':'day'}");
    }
    // A turn-based game goes on to its next lesson only with a move.
    if (mode.turn_based)
      for (const char* key : {"Space", "Space"}) page.tap(key);
  }
}

TEST(Lessons, NeverCoverTheFieldOrAButtonInAnyLanguage) {
  for (const Plan& plan : every_mode()) {
    // The other modes are laid out like one of these.
    if (plan.mode != plan.info().modes.data() && !plan.mode->classic && plan.mode->seats == 1)
      continue;
    for (const char* language : {"en", "ru"}) {
      for (const bool touch : {false, true}) {
        SCOPED_TRACE(concat(plan.mode->id, " in ", language, touch ? " by touch" : ""));
        expect_tidy_lessons(
            *plan.mode,
            {.parameters = concat("{'game':'", plan.info().id, "','mode':'", plan.mode->id,
                                  "','seed':'1','lang':'", language, "'}"),
             .touch = touch,
             .newcomer = true});
      }
    }
  }
}

}  // namespace
}  // namespace cellcade::testing
