// Themes, flashing, motion, the home cards, the demo, and what is said.
#include "app/contrast.h"
#include "app/page.h"

namespace cellcade::testing {
namespace {

using ::testing::IsSubstring;

constexpr std::array kAccents = {Ink::Cyan, Ink::Yellow, Ink::Purple, Ink::Green,
                                 Ink::Red,  Ink::Blue,   Ink::Orange};

TEST(Themes, TextMeetsLevelAAOnEveryGround) {
  ASSERT_NEAR(contrast(0xFFFFFF, 0x767676), 4.54, 0.01);
  for (const Theme theme : {Theme::Dark, Theme::Light, Theme::Contrast}) {
    const Palette palette{theme};
    const auto expect_legible = [&](Ink ink, Ink ground) {
      const Palette used = ground == Ink::Black ? palette.over(ground) : palette;
      EXPECT_GE(contrast(used.text(ink), used.shape(ground)), 4.5)
          << static_cast<int>(theme) << ": " << static_cast<int>(ink) << " on "
          << static_cast<int>(ground);
    };
    for (const Ink ground : {Ink::Page, Ink::Panel, Ink::Raised, Ink::Field, Ink::Black}) {
      for (const Ink ink : {Ink::Text, Ink::Dim}) expect_legible(ink, ground);
      for (const Ink ink : kAccents) expect_legible(ink, ground);
    }
    for (const Ink accent : kAccents) expect_legible(Ink::OnAccent, accent);
    expect_legible(Ink::Text, Ink::Line);
  }
}

TEST(Themes, TextMeetsLevelAAOnGlassOverAnyBackdropAndOnATintedDialog) {
  const Colour glass = laid_over(0xFFFFFF, Palette().shape(kGlass), kGlassAlpha);
  for (const Ink ink : {Ink::Text, Ink::Dim, Ink::Cyan, Ink::Yellow, Ink::Purple, Ink::Green,
                        Ink::Red, Ink::Orange}) {
    EXPECT_GE(contrast(Palette().text(ink), glass), 4.5) << static_cast<int>(ink);
    for (const Palette palette : {Palette{Theme::Dark}, Palette{Theme::Light}}) {
      for (const Ink accent : kAccents) {
        const Colour tinted =
            laid_over(palette.shape(Ink::Panel), palette.shape(accent), kTintAlpha);
        EXPECT_GE(contrast(palette.text(ink), tinted), 4.5)
            << static_cast<int>(ink) << " on " << static_cast<int>(accent);
      }
    }
  }
}

TEST(Themes, TextMeetsLevelAAOverAnyVeiledOrShadedBackdrop) {
  const Palette palette;
  const Colour veiled = laid_over(0xFFFFFF, palette.shape(Ink::Page), kVeilAlpha);
  for (const Ink ink : {Ink::Text, Ink::Dim, Ink::Yellow})
    EXPECT_GE(contrast(palette.text(ink), veiled), 4.5);
  for (const Entry& game : catalog())
    EXPECT_GE(contrast(palette.text(game.info->accent), veiled), 4.5);
  const Colour shaded = laid_over(0xFFFFFF, palette.shape(kGlass), kShadeAlpha);
  for (const Ink ink : {Ink::Text, Ink::Yellow})
    EXPECT_GE(contrast(palette.text(ink), shaded), 4.5);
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

size_t shapes_of(const Effects& effects, double now_ms, Staging staging = {}) {
  Scene scene;
  scene.begin({Place::Field, 10, 10});
  effects.decorate(scene, now_ms, staging);
  return scene.shapes().size() + (scene.panes()[0].origin.y != 0 ? 1 : 0);
}

Effects effects_of(Effect effect) {
  Effects effects;
  Reactions reactions;
  reactions.push_back({effect, {2, 2, 1, 1}});
  effects.add(reactions, 0);
  return effects;
}

TEST(Effects, NoPlaceFlashesMoreThanThreeTimesASecond) {
  for (const Effect first : {Effect::Flash, Effect::Bloom}) {
    Effects effects;
    int32_t flashes = 0;
    size_t before = 0;
    for (int32_t now = 0; now < 3000; now += 10) {
      Reactions reactions;
      reactions.push_back({now % 20 == 0 ? first : Effect::Flash, {2, 2, 1, 1}});
      effects.add(reactions, now);
      const size_t shown = shapes_of(effects, now);
      flashes += shown > std::exchange(before, shown) ? 1 : 0;
    }
    EXPECT_EQ(flashes, 9);
  }
}

TEST(Effects, NothingFliesOrShakesWithReducedMotion) {
  for (const Effect effect :
       {Effect::Bloom, Effect::Ring, Effect::Sparks, Effect::Shards, Effect::Dust, Effect::Stars,
        Effect::Trail, Effect::Thump, Effect::Shake}) {
    EXPECT_GT(shapes_of(effects_of(effect), 20), 0U);
    EXPECT_EQ(shapes_of(effects_of(effect), 20, {.calm = true}), 0U);
    EXPECT_EQ(shapes_of(effects_of(effect), 700), 0U);
  }
}

TEST(Effects, ASlowDeviceGetsFewerParticles) {
  for (const Effect effect : {Effect::Sparks, Effect::Shards, Effect::Dust}) {
    EXPECT_LE(2 * shapes_of(effects_of(effect), 20, {.lean = true}),
              shapes_of(effects_of(effect), 20));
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
    EXPECT_PRED_FORMAT2(IsSubstring, concat("'clang':5.4,'steps':[]},'hz':", pitch), notes);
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

}  // namespace
}  // namespace cellcade::testing
