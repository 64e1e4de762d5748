// Backdrops, chapters, the plain look, slow devices, and motion on screen.
#include <set>

#include "app/page.h"

namespace cellcade::testing {
namespace {

std::vector<Quad> scenery_of(const Page& page) {
  return page.app.ui().stills().front().shapes.quads();
}

bool has_blur(const std::vector<Quad>& quads) {
  return std::ranges::any_of(quads, [](const Quad& it) { return it.blur > 0; });
}

uint32_t scenery_key(const Page& page) { return page.app.ui().stills().front().key; }

TEST(Scenery, IsPaintedOnceForEveryModeAndReusedThroughPlay) {
  for (const Plan& plan : every_mode()) {
    SCOPED_TRACE(plan.mode->id);
    Page page;
    page.command(
        concat("{'command':'start','game':'", plan.info().id, "','mode':'", plan.mode->id, "'}"));
    const Still* first = &page.app.ui().stills().front();
    const uint32_t key = first->key;
    for (int32_t frame = 0; frame < 20; ++frame) {
      page.frame(16);
      ASSERT_TRUE(&page.app.ui().stills().front() == first && scenery_key(page) == key);
    }
  }
}

TEST(Scenery, AModesPictureStaysWhileADialogChangesItsOptions) {
  Page page({.size = {1280, 720}});
  page.click("Snake modes");
  page.wait(kSecond);
  page.click("Twists");
  page.wait(kSecond);
  const size_t shapes = page.app.ui().all_shapes().size();
  page.tour({"Feast", "Walls"});
  page.wait(kSecond);
  EXPECT_GE(page.app.ui().all_shapes().size(), shapes);
  EXPECT_FALSE(page.app.wants_frame());
}

TEST(Scenery, ScrollingTheHomeCardsPaintsNothingAnewAndResizingKeepsFewStills) {
  Page page({320, 400}, "{}", catalog());
  const auto keys = [&page] {
    std::set<uint32_t> all;
    for (const Still& still : page.app.ui().stills()) all.insert(still.key);
    return all;
  };
  const std::set<uint32_t> before = keys();
  page.send("{'type':'scroll','top':37}");
  page.frame(16);
  EXPECT_EQ(keys(), before);
  for (int32_t width = 330; width < 400; ++width) page.resize({width, 400});
  EXPECT_LE(keys().size(), 2 * before.size());
}

TEST(Scenery, TheGamePagePicturesTheChosenSize) {
  Page page;
  page.click("Snake modes");
  // The lawn is mown in squares, so a larger one takes more shapes.
  const auto shapes_with = [&page](std::string_view size) {
    page.click(size);
    page.wait(2000);
    return scenery_of(page).size();
  };
  const size_t small = shapes_with("Size: Small");
  EXPECT_GT(shapes_with("Size: Large"), small);
}

TEST(Scenery, EachGameHasChaptersThatDiffer) {
  for (const auto& [game, options] : {std::pair{"'blocks'", "{'level':2}"},
                                      {"'snake','mode':'maze'", "{'level':4}"},
                                      {"'bricks'", "{'level':6}"},
                                      {"'tag'", "{'arena':2}"}}) {
    Page page;
    page.command(concat("{'command':'start','game':", game, "}"));
    const Colour first = scenery_of(page).at(0).fill;
    page.command(concat("{'command':'start','game':", game, ",'options':", options, "}"));
    EXPECT_NE(scenery_of(page).at(0).fill, first) << game;
  }
}

TEST(Scenery, FadesToTheNextChapterAndThenRests) {
  std::string board = "'####..####'";
  for (int32_t row = 1; row < 10; ++row) board += ",'####..####'";
  Page page;
  page.command(concat("{'command':'start','game':'blocks','setup':{'queue':'OOOOO','board':[",
                      board, "]}}"));
  const uint32_t dusk = scenery_key(page);
  for (int32_t piece = 0; piece < 5; ++piece) page.tap("Space");
  page.wait(100);
  page.tap("Escape");
  EXPECT_NE(scenery_key(page), dusk);
  page.wait(500);
  EXPECT_TRUE(page.app.wants_frame());
  page.wait(500);
  EXPECT_FALSE(page.app.wants_frame());
}

TEST(Scenery, TheLightThemeChangesNoWorld) {
  for (const Entry& game : catalog()) {
    const auto colours = [&game](const char* theme) {
      const Page page({1280, 720},
                      concat("{'game':'", game.info->id, "','seed':'1','theme':'", theme, "'}"));
      std::vector<Colour> all;
      for (const Quad& quad : scenery_of(page)) all.push_back(quad.fill);
      for (const Quad& quad : page.app.ui().all_shapes()) all.push_back(quad.fill);
      return all;
    };
    EXPECT_EQ(colours("light"), colours("dark")) << game.info->id;
  }
}

TEST(Scenery, HighContrastAndThePlainLookHaveNoBackdropGlowOrGradient) {
  for (const Entry& game : catalog()) {
    for (const auto& [setting, value] : {std::pair{"theme", "contrast"}, {"scenery", "plain"}}) {
      SCOPED_TRACE(concat(game.info->id, " ", value));
      Disk disk = disk_from(
          concat(R"(settings {"version":1,"id":")", setting, R"(","value":")", value, R"("})"));
      const Page page({.parameters = concat("{'game':'", game.info->id, "'}"), .disk = &disk});
      const Palette palette = page.app.ui().palette();
      EXPECT_FALSE(has_blur(page.app.ui().all_shapes()));
      for (const Quad& quad : scenery_of(page)) {
        const auto is_role = [&](Ink ink) { return quad.fill == palette.shape(ink); };
        ASSERT_TRUE(
            quad.fill == quad.fill_end &&
            std::ranges::any_of(std::array{Ink::Page, Ink::Panel, Ink::Field, Ink::Line}, is_role));
      }
    }
  }
}

TEST(SlowDevice, ShedsGlowByItselfAndTakesItBackWhenFramesAreQuickAgain) {
  Page page({1280, 720}, "{'game':'bricks'}");
  page.command("{'command':'resume'}");
  const auto glows_after = [&page](int32_t frames, double ms) {
    for (; frames > 0; --frames) page.frame(ms);
    return has_blur(page.app.ui().all_shapes());
  };
  EXPECT_TRUE(glows_after(100, 33.4)) << "a phone that saves power is not slow";
  EXPECT_TRUE(glows_after(60, 400)) << "nor is one that stalls";
  const uint32_t key = scenery_key(page);
  EXPECT_FALSE(glows_after(50, 50));
  EXPECT_EQ(scenery_key(page), key);
  EXPECT_FALSE(glows_after(600, 16));
  EXPECT_TRUE(glows_after(1300, 16));
  page.tour({"Pause", "Settings", "Look", "Scenery: Full", "Close", "Resume"});
  EXPECT_TRUE(glows_after(200, 50));
}

TEST(Motion, ScreensAndDialogsArriveWithin200MillisecondsWithTheirTwinsInPlace) {
  Page page({1280, 720}, "{}", catalog());
  for (const char* button : {"Settings", "Close", "Play Snake"}) {
    page.click(button);
    if (button == std::string_view("Close")) continue;
    const std::vector<Widget> at_first = page.twins();
    const float top = page.app.ui().all_shapes().back().bounds.y;
    EXPECT_TRUE(page.app.wants_frame()) << button;
    page.wait(199);
    EXPECT_FALSE(page.app.wants_frame()) << button;
    EXPECT_LT(page.app.ui().all_shapes().back().bounds.y, top) << button;
    EXPECT_TRUE(std::ranges::equal(page.twins(), at_first, {}, &Widget::box, &Widget::box));
  }
}

TEST(Motion, NothingSlidesWithReducedMotionOrForAProgram) {
  Page page({1280, 720}, "{}", catalog());
  page.command("{'command':'start','game':'snake','until':0}");
  EXPECT_FALSE(page.app.wants_frame());
  page.send("{'type':'system','reducedMotion':true}");
  page.tour({"Games", "Settings"});
  EXPECT_FALSE(page.app.wants_frame());
}

TEST(Motion, ANumberCountsUpToItsExactValueAndJumpsDown) {
  Motion motion;
  const auto shown_at = [&motion](double ms, int32_t target) {
    motion.begin_pass(ms, false);
    return motion.count(1, target, 200);
  };
  EXPECT_EQ(shown_at(0, 100), 100);
  const int32_t first = shown_at(10, 999'999'999);
  EXPECT_TRUE(first > 100 && first < shown_at(100, 999'999'999) && motion.moving());
  EXPECT_EQ(shown_at(210, 999'999'999), 999'999'999);
  EXPECT_FALSE(motion.moving());
  EXPECT_EQ(shown_at(220, 5), 5);
}

// In CGA tag, a runner who stands still for a few seconds and then ends the game has won.
void win(Page& page) {
  page.command("{'command':'start','game':'tag','mode':'cga'}");
  page.wait(2000);
  page.tap("KeyQ");
  page.wait(700);
  ASSERT_TRUE(page.shows("You win"));
}

TEST(Celebration, LastsAboutASecondAndAnyPressEndsIt) {
  const auto confetti = [](const Page& page) {
    return std::ranges::count_if(page.app.ui().all_shapes(), [](const Quad& it) {
      return it.shading == static_cast<float>(Shading::Box) && it.radius == 2 && it.more.y != 0;
    });
  };
  Page page;
  win(page);
  EXPECT_GT(confetti(page), 50);
  page.wait(1200);
  EXPECT_TRUE(confetti(page) == 0 && !page.app.wants_frame());
  win(page);
  page.tap("KeyG");
  EXPECT_EQ(confetti(page), 0);
  page.send("{'type':'system','reducedMotion':true}");
  win(page);
  EXPECT_EQ(confetti(page), 0);

  Page loser({1280, 720}, "{'game':'blocks','mode':'marathon'}");
  loser.command("{'command':'resume'}");
  for (int32_t piece = 0; piece < 20; ++piece) loser.tap("Space");
  loser.wait(900);
  EXPECT_TRUE(loser.shows("New best!") && confetti(loser) == 0)
      << "a first score has beaten nothing";
}

}  // namespace
}  // namespace cellcade::testing
