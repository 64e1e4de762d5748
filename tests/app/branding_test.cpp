// A site's own colours and overlay: from the address, the page API and the Embed screen.
#include "app/contrast.h"
#include "app/tidiness.h"

namespace cellcade::testing {
namespace {

using ::testing::IsSubstring;

// The corners, edges and middle of the colour cube, and greys on both sides of the point where
// black text takes over from white.
std::vector<Rgb> colours_to_try() {
  std::vector<Rgb> colours{0x0E1220, 0x171D31, 0x1F263F, 0x747474, 0x757575, 0x767676, 0x777777};
  for (const Rgb red : {0x00U, 0x55U, 0xAAU, 0xFFU}) {
    for (const Rgb green : {0x00U, 0x55U, 0xAAU, 0xFFU}) {
      for (const Rgb blue : {0x00U, 0x80U, 0xFFU})
        colours.push_back(red << 16U | green << 8U | blue);
    }
  }
  return colours;
}

Palette palette_for(Theme theme, SiteColours colours) {
  Outbox outbox;
  HostInfo host;
  host.theme = theme;
  host.branding.colours = colours;
  return Look::of(Settings(outbox), host).palette;
}

void expect_readable(Palette palette) {
  const Colour accent = palette.shape(Ink::Accent);
  const Colour panel = palette.shape(Ink::Panel);
  for (const Ink ink : {Ink::Text, Ink::Dim, Ink::Accent, Ink::LastAccent, Ink::Yellow, Ink::Purple,
                        Ink::Green, Ink::Red}) {
    for (const Colour ground : {palette.shape(Ink::Page), panel, palette.shape(Ink::Raised),
                                palette.shape(Ink::Field), laid_over(panel, accent, kTintAlpha)}) {
      ASSERT_GE(contrast(palette.text(ink), ground), 4.5) << static_cast<int>(ink);
    }
  }
  ASSERT_GE(contrast(palette.text(Ink::Text), palette.shape(Ink::Line)), 4.5);
  ASSERT_GE(contrast(palette.text(palette.label_on(Ink::Accent)), accent), 4.5);
  ASSERT_GE(contrast(accent, palette.shape(Ink::Raised)), 1.5);

  const Palette world = palette.of_world();
  const Colour glass = laid_over(0xFFFFFF, world.shape(kGlass), kGlassAlpha);
  ASSERT_GE(contrast(world.text(Ink::Accent), glass), 4.5);
  ASSERT_GE(contrast(world.text(world.label_on(Ink::Accent)), world.shape(Ink::Accent)), 4.5);
}

TEST(SiteColours, TextMeetsLevelAAWhateverIsPicked) {
  std::vector<std::optional<Rgb>> picks{std::nullopt};
  for (const Rgb colour : colours_to_try()) picks.emplace_back(colour);
  for (const Theme theme : {Theme::Dark, Theme::Light}) {
    for (const std::optional<Rgb> background : picks) {
      for (const std::optional<Rgb> accent : picks) {
        if (!accent && !background) continue;
        ASSERT_NO_FATAL_FAILURE(expect_readable(palette_for(theme, {accent, background})))
            << colour_text(accent.value_or(0)) << " on " << colour_text(background.value_or(0));
      }
    }
  }
}

TEST(SiteColours, AreUsedExactlyAndLeaveThePiecesAlone) {
  const Palette palette = palette_for(Theme::Dark, {0xE4002B, 0xFFF4E0});
  EXPECT_EQ(palette.theme, Theme::Light);
  EXPECT_EQ(palette.shape(Ink::Page), colour_of(0xFFF4E0));
  EXPECT_EQ(palette.shape(as_accent(Ink::Green)), colour_of(0xE4002B));
  EXPECT_EQ(palette.of_world().shape(Ink::Green), Palette().shape(Ink::Green));
  EXPECT_EQ(Palette().shape(as_accent(Ink::Orange)), Palette().shape(Ink::Orange));
}

SiteColours colours_of(const Page& page) { return page.app.ui().palette().site; }

TEST(SiteColours, GiveWayToHighContrastAndToAThemeThatThePlayerPicks) {
  const SiteColours asked{0xFF6600, 0x003366};
  Page page({1280, 720}, "{'accent':'ff6600','background':'003366','theme':'light'}");
  EXPECT_EQ(colours_of(page), asked);
  page.tour({"Settings", "Look", "Theme: Light"});
  EXPECT_EQ(colours_of(page), SiteColours{asked.accent});
  page.click("Theme: Contrast");
  EXPECT_EQ(colours_of(page), SiteColours());
  page.click("Theme: Auto");
  EXPECT_EQ(colours_of(page), asked);
}

TEST(Branding, TheAddressTakesAnyCaseAndNamesABadValue) {
  const Page sloppy({1280, 720}, "{'Accent':' #FF6600 ','BACKGROUND':'Transparent'}");
  EXPECT_EQ(colours_of(sloppy), (SiteColours{0xFF6600, std::nullopt, true}));
  EXPECT_EQ(sloppy.find(Role::Alert), nullptr);

  for (const char* bad : {"red", "f60", "ff66000", "ff660g", "-f6600", "0xff66", "transparent"}) {
    const Page page({1280, 720}, concat("{'accent':'", bad, "'}"));
    EXPECT_TRUE(page.shows(concat("accent: \"", bad, "\" is not a colour of six hex digits")));
    EXPECT_EQ(colours_of(page), SiteColours());
  }
  EXPECT_TRUE(Page({1280, 720}, "{'hud':'none'}").shows("hud: \"none\" is not full or minimal"));
}

TEST(Branding, SetChangesAllOrNothingAndStoresNothing) {
  Page page({1280, 720}, "{'game':'snake'}");
  page.stored.clear();
  page.command("{'command':'set','accent':'0033cc','background':'ffffff'}");
  EXPECT_EQ(colours_of(page), (SiteColours{0x0033CC, 0xFFFFFF}));
  EXPECT_PRED_FORMAT2(
      IsSubstring, "background: ",
      page.command("{'command':'set','speed':50,'accent':'auto','background':'x'}"));
  EXPECT_PRED_FORMAT2(IsSubstring,
                      "speed: ", page.command("{'command':'set','speed':1,'accent':'auto'}"));
  EXPECT_EQ(colours_of(page), (SiteColours{0x0033CC, 0xFFFFFF}));
  page.command("{'command':'set','accent':'auto','background':'auto'}");
  EXPECT_EQ(colours_of(page), SiteColours());
  EXPECT_EQ(page.stored, "");
}

TEST(MinimalOverlay, KeepsTheVitalFiguresAndMovesTheRestToPause) {
  Page page({1280, 720}, "{'game':'blocks','hud':'minimal'}", catalog());
  page.click("Start");
  for (const char* shown : {"Score", "Lines", "Pause"}) EXPECT_TRUE(page.shows(shown)) << shown;
  for (const char* gone : {"Level", "Best", "Speed", "Games"})
    EXPECT_FALSE(page.shows(gone)) << gone;
  page.click("Pause");
  EXPECT_TRUE(page.shows("Speed") && page.shows("Leave"));
  page.click("Resume");
  page.command("{'command':'set','hud':'full'}");
  for (const char* back : {"Level", "Best", "Speed", "Games"})
    EXPECT_TRUE(page.shows(back)) << back;
}

TEST(MinimalOverlay, IsTidyInEveryGameAndStillMarksPractice) {
  for (const Entry& game : catalog()) {
    Page page({1280, 720}, "{'hud':'minimal','speed':'50'}", catalog());
    page.command(concat("{'command':'start','game':'", game.info->id, "'}"));
    page.wait(100);
    EXPECT_TRUE(page.shows("Practice")) << game.info->id;
    expect_tidy_at_every_size(page, game.info->id);
  }
}

TEST(EmbedScreen, PutsTheLookIntoTheSnippetAndThePreview) {
  Page page({1280, 720}, "{}", catalog());
  page.click("Embed");
  page.type("Accent", "#FF6600");
  page.type("Background: pick a colour", "#fff4e0");
  page.tour({"Minimal overlay", "Copy"});
  EXPECT_PRED_FORMAT2(IsSubstring,
                      "menu=off&amp;accent=ff6600&amp;background=fff4e0&amp;hud=minimal\"",
                      page.handed);
  EXPECT_EQ(
      page.find(Role::Preview)->text,
      "game=blocks&mode=marathon&menu=off&seed=1#accent=ff6600&background=fff4e0&hud=minimal");
  EXPECT_EQ(colours_of(page), SiteColours());

  page.type("Accent", "ff66");
  page.tour({"Transparent", "Markup: Element", "Copy"});
  EXPECT_TRUE(page.shows("A colour is six hex digits"));
  EXPECT_EQ(page.find("Background")->text, "");
  EXPECT_PRED_FORMAT2(IsSubstring, R"(menu="off" background="transparent" hud="minimal">)",
                      page.handed);
  expect_tidy_at_every_size(page, "embed");
}

}  // namespace
}  // namespace cellcade::testing
