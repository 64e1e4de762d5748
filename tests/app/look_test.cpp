// Themes, flashing, motion, the home cards, the demo, and what is said and sounded.
#include <cmath>

#include "app/page.h"

namespace cellcade::testing {
namespace {

using ::testing::IsSubstring;

// By WCAG 2.
double contrast(Colour a, Colour b) {
  const auto luminance = [](Colour colour) {
    double sum = 0.05;
    for (const double weight : {0.2126, 0.7152, 0.0722}) {
      const double part = (colour & 0xFFU) / 255.0;
      sum += weight * (part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4));
      colour >>= 8U;
    }
    return sum;
  };
  return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
}

constexpr std::array kAccents = {Ink::Cyan, Ink::Yellow, Ink::Purple, Ink::Green,
                                 Ink::Red,  Ink::Blue,   Ink::Orange};

TEST(Themes, TextMeetsLevelAAOnEveryGround) {
  ASSERT_NEAR(contrast(0xFFFFFF, 0x767676), 4.54, 0.01);
  for (const Theme theme : {Theme::Dark, Theme::Light, Theme::Contrast}) {
    const Palette palette{theme};
    const auto expect_legible = [&](Ink ink, Ink ground) {
      const Palette used = palette.over(ground);
      EXPECT_GE(contrast(used.text(ink), used.shape(ground)), 4.5)
          << static_cast<int>(theme) << ": " << static_cast<int>(ink) << " on "
          << static_cast<int>(ground);
    };
    for (const Ink ground : {Ink::Page, Ink::Panel, Ink::Field, Ink::Black}) {
      for (const Ink ink : {Ink::Text, Ink::Dim}) expect_legible(ink, ground);
      for (const Ink ink : kAccents) expect_legible(ink, ground);
    }
    for (const Ink accent : kAccents) expect_legible(Ink::OnAccent, accent);
    expect_legible(Ink::Text, Ink::Line);
  }
}

TEST(Themes, FollowTheSystemUntilOneIsChosenAndContrastBringsPatterns) {
  Page page({390, 844}, "{'game':'blocks'}");
  const auto patterned = [&] {
    return std::ranges::any_of(page.app.ui().all_shapes(),
                               [](const Quad& it) { return it.glyph != Bitmap{}; });
  };
  page.send("{'type':'system','light':true}");
  page.frame(0);
  EXPECT_TRUE(page.app.ui().palette().theme == Theme::Light && !patterned());
  page.send("{'type':'system','light':true,'contrast':true}");
  page.frame(0);
  EXPECT_TRUE(page.app.ui().palette().theme == Theme::Contrast && patterned());
  page.command("{'command':'set','theme':'Dark'}");
  EXPECT_EQ(page.app.ui().palette().theme, Theme::Dark);
  const Palette marked{Theme::Dark, true};
  for (const Ink a : kAccents) {
    for (const Ink b : kAccents) EXPECT_EQ(marked.pattern(a) == marked.pattern(b), a == b);
  }
}

size_t shapes_of(const Effects& effects, double now_ms, bool calm) {
  Scene scene;
  scene.begin({Place::Field, 10, 10});
  effects.decorate(scene, now_ms, calm);
  return scene.shapes().size() + (scene.panes()[0].origin.y != 0 ? 1 : 0);
}

TEST(Effects, NoPlaceFlashesMoreThanThreeTimesASecond) {
  Effects effects;
  int32_t flashes = 0;
  size_t before = 0;
  for (int32_t now = 0; now < 3000; now += 10) {
    Reactions events;
    events.push_back({{Effect::Flash}, {2, 2}});
    effects.add(events, now);
    const size_t shown = shapes_of(effects, now, false);
    flashes += shown > std::exchange(before, shown) ? 1 : 0;
  }
  EXPECT_EQ(flashes, 9);
}

TEST(Effects, NothingFliesOrShakesWithReducedMotion) {
  for (const Effect effect : {Effect::Ring, Effect::Burst, Effect::Trail, Effect::Shake}) {
    Effects effects;
    Reactions events;
    events.push_back({{effect}});
    effects.add(events, 0);
    EXPECT_GT(shapes_of(effects, 20, false), 0U);
    EXPECT_EQ(shapes_of(effects, 20, true), 0U);
  }
}

TEST(HomeCards, PlayThenRestAndWakeAndKeepStillForReducedMotion) {
  Page page({1280, 720}, "{}", catalog());
  const auto picture = [&] {
    float sum = 0;
    for (const Quad& quad : page.app.ui().all_shapes()) sum += quad.geometry.x + quad.geometry.y;
    return sum;
  };
  const float first = picture();
  page.wait(1000);
  EXPECT_TRUE(page.app.wants_frame() && picture() != first);
  page.wait(4100);
  EXPECT_FALSE(page.app.wants_frame());
  page.tap("ArrowRight");
  EXPECT_TRUE(page.app.wants_frame());
  page.send("{'type':'system','reducedMotion':true}");
  page.tap("ArrowRight");
  EXPECT_FALSE(page.app.wants_frame());
  EXPECT_EQ(page.stored + page.events + page.heard("note"), "");
}

TEST(Demo, PlaysUnrecordedAndSilentUntilAPress) {
  Page page({390, 844}, "{'game':'snake','mode':'console','demo':'on','speed':'400'}");
  page.send("{'type':'release','pause':true}");
  page.wait(40000);
  EXPECT_PRED_FORMAT2(IsSubstring, "end start ", page.events);
  EXPECT_TRUE(state_has(page.state(), "{'ranked':false,'demo':true}"));
  EXPECT_EQ(page.stored + page.heard("note") + page.heard("say"), "");
  EXPECT_FALSE(page.key("Tab", true));
  page.tap("KeyG");
  EXPECT_PRED_FORMAT2(IsSubstring, R"("time":0,)", page.state());
  EXPECT_TRUE(page.shows("Your first move starts the game."));
}

TEST(Narration, SaysStartPauseLevelAndResultAndNothingElse) {
  Page page;
  std::string board = "'####..####'";
  for (int32_t row = 1; row < 10; ++row) board += ",'####..####'";
  page.command(concat("{'command':'start','game':'blocks','setup':{'queue':'OOOOO','board':[",
                      board, "]}}"));
  for (const char* key : {"Escape", "Escape"}) page.tap(key);
  page.wait(1100);
  page.heard("note");
  for (int32_t piece = 0; piece < 5; ++piece) page.tap("Space");
  const std::string notes = page.heard("note");
  for (const char* pitch : {"523", "585", "658", "784"}) {
    EXPECT_PRED_FORMAT2(IsSubstring, concat("'pluck','hz':", pitch), notes);
  }
  page.tap("KeyM");
  for (int32_t piece = 0; piece < 30; ++piece) page.tap("Space");
  EXPECT_EQ(page.heard("note"), "");
  std::string said;
  const std::string all = page.heard("say");
  for (std::string_view rest = all; !rest.empty();) {
    said += concat(nth_part(take_until(rest, '}'), '\'', 7), "|");
  }
  EXPECT_TRUE(
      said.starts_with("Started: Blocks · Marathon|Paused|Resumed|Level 2|Sound: Off|Game over"))
      << said;
  EXPECT_EQ(std::ranges::count(said, '|'), 6);
}

TEST(Sound, ClassicModesBeepAndHaveNoTune) {
  Page page;
  page.command("{'command':'start','game':'bricks','mode':'console','inputs':[[1,'launch']]}");
  page.wait(6000);
  EXPECT_PRED_FORMAT2(IsSubstring, "'voice':'beep'", page.heard("note"));
  EXPECT_EQ(page.heard("audio").find("'tune':'1"), std::string::npos);
  for (const Entry& game : catalog()) {
    page.command(concat("{'command':'start','game':'", game.info->id, "'}"));
    EXPECT_EQ(nth_part(game.info->tune, ' ', 2).size(),
              4 * nth_part(game.info->tune, ' ', 3).size());
    EXPECT_PRED_FORMAT2(IsSubstring, concat("'tune':'", game.info->tune, "'"), page.heard("audio"));
  }
  page.tap("Escape");
  EXPECT_PRED_FORMAT2(IsSubstring, "'tune':''", page.heard("audio"));
}

}  // namespace
}  // namespace cellcade::testing
