// No string or glyph is missing, and no text overflows, in any language.
#include "app/input/keymap.h"
#include "app/page.h"
#include "app/play/titles.h"
#include "present/format.h"

namespace cellcade::testing {
namespace {

// Notes the first English text that it is asked for and that the pack does not have.
class Gaps final : public Language {
 public:
  explicit Gaps(const LanguagePack& pack) : pack_(pack) {}

  std::string_view translate(std::string_view english) const override {
    if (first.empty() && !english.empty() && !pack_.translations().contains(english)) {
      first = english;
    }
    return english;
  }
  std::string_view translate(std::string_view english, std::string_view /*plural*/,
                             int64_t /*count*/) const override {
    return translate(english);
  }

  mutable std::string first;

 private:
  const LanguagePack& pack_;
};

TEST(LanguagePack, GivesRussianItsPluralsAndNumbers) {
  const LanguagePack pack(read_pack("ru"));
  const auto streak = [](int32_t days) { return tr_n("%1-day streak", "%1-day streak", days); };
  const auto runs = [](int32_t count) { return tr_n("%1 run", "%1 runs", count); };
  const auto unopened = [](const Message& cause) {
    return tr("This replay cannot be opened: %1.", cause);
  };
  const Message date = format_date(1798207380000, 0);
  for (const auto& [message, said] : std::vector<std::pair<Message, const char*>>{
           {streak(1), "1 день подряд"},
           {streak(3), "3 дня подряд"},
           {streak(11), "11 дней подряд"},
           {streak(21), "21 день подряд"},
           {runs(112), "112 игр"},
           {runs(1002), "1\u00A0002 игры"},
           {runs(1011), "1\u00A0011 игр"},
           {tr("Best %1", format_count(48350)), "Рекорд 48\u00A0350"},
           {format_value(62345, Notation::Stopwatch), "1:02,345"},
           {date, "25 дек. 2026 14:03"},
           {tr("Play level %1", "Snake"), "Играть: Snake"},
           {unopened(tr("it is empty")), "Не удалось открыть повтор: там пусто."},
           {unopened(fail("odd").about("seed").text()), "Не удалось открыть повтор: seed: odd."},
           {Message::lookup("Unheard of"), "Unheard of"},
       }) {
    EXPECT_EQ(message.in(pack), said);
  }
  EXPECT_EQ(date.in(LanguagePack(read_pack("zh-Hans"))), "2026年12月25日 14:03");
  const std::string whole = read_pack("ru");
  for (const size_t kept : {size_t{20000}, whole.size() - 1}) {
    EXPECT_EQ(LanguagePack(whole.substr(0, kept)).tag(), "") << "cut after " << kept;
  }
}

TEST(Language, NamesTheBrowsersTabToo) {
  Page page({320, 400}, "{'lang':'ru'}", catalog().first(4));
  EXPECT_TRUE(page.heard("place").find("'title':'Cellcade: Блоки, ") != std::string::npos);
}

TEST(Language, IsFoundByAnyTagAndStaysEnglishIfItCannotBeFetched) {
  for (const auto& [tag, found] :
       std::to_array<std::pair<const char*, const char*>>({{"zh", "zh-Hans"},
                                                           {"ZH_tw", "zh-Hant"},
                                                           {"zh-Hans-HK", "zh-Hans"},
                                                           {"zh-HK", "zh-Hant"},
                                                           {" ru-RU", "ru"},
                                                           {"en-GB", "en"}})) {
    EXPECT_EQ(Page({320, 400}, concat("{'game':'tag','lang':'", tag, "'}")).app.translator().tag(),
              found);
  }
  Page page({320, 400}, "{'lang':'tlh'}");
  EXPECT_TRUE(page.shows("lang: \"tlh\" is not auto, en, zh-Hans, zh-Hant or ru."));
  page.click("Dismiss");
  page.online = false;
  page.command("{'command':'set','lang':'ru'}");
  EXPECT_TRUE(page.shows("The language could not be downloaded."));
  EXPECT_EQ(page.app.translator().tag(), "en");
}

class Languages : public ::testing::TestWithParam<const char*> {
 protected:
  static Visit visit(std::string_view more = "", Disk* disk = nullptr) {
    return {.size = {320, 400},
            .parameters = concat("{'lang':'", GetParam(), "'", more, "}"),
            .disk = disk,
            .date = Visit().date + kDay,
            .games = catalog()};
  }

  static void expect_whole(const Page& page, std::string_view screen) {
    EXPECT_EQ(page.app.ui().fonts().overflowed(), "") << screen;
    const LanguagePack* pack = page.app.translator().pack();
    if (pack == nullptr) return;
    const Gaps gaps(*pack);
    for (const Twin& twin : page.app.ui().twins().all()) twin.name.in(gaps);
    EXPECT_EQ(gaps.first, "") << screen;
  }

  static void tour(Page& page, std::initializer_list<const char*> buttons, bool menu = true) {
    for (const char* button : buttons) {
      page.click(button);
      expect_whole(page, button);
      if (menu) EXPECT_EQ(page.app.ui().fonts().squeezed(), "") << button;
    }
  }
};

// scripts/translations --check sees to it that every text has a translation.
TEST_P(Languages, HaveEveryGlyph) {
  const Page page(visit());
  const LanguagePack* pack = page.app.translator().pack();
  ASSERT_EQ(pack == nullptr, std::string_view(GetParam()) == "en");
  const Fonts& fonts = page.app.ui().fonts();
  EXPECT_FALSE(fonts.has_glyphs_for("\u0E01"));
  const LanguagePack russian(read_pack("ru"));
  EXPECT_GT((pack != nullptr ? *pack : russian).translations().size(), 500U);
  for (const auto& [english, said] : (pack != nullptr ? *pack : russian).translations()) {
    std::string text(pack != nullptr ? said : english);
    std::erase(text, '\t');
    EXPECT_TRUE(!text.empty() && fonts.has_glyphs_for(text)) << text;
  }
}

TEST_P(Languages, FitEveryMenuInASmallFrame) {
  for (const char* size : {"normal", "large"}) {
    Disk disk = disk_from(read_test_file("stored/export-1.txt"));
    disk["settings/text"] = concat(R"({"id":"text","version":1,"value":")", size, "\"}");
    Page page(visit("", &disk));
    expect_whole(page, "home");
    tour(page, {"Blocks modes", "Versus", "Games", "Snake modes", "Maze", "Duel", "Games",
                "Bricks modes", "Games", "Tag modes", "Games"});
    tour(page, {"Records", "Latest", "Mode", "Tag", "Progress", "Files", "Best", "1. ", "Close",
                "Close"});
    tour(page,
         {"Settings", "Touch", "Sound", "Look", "Game", "Language", "Close", "Handling", "Close"});
    tour(page, {"Embed", "Mode", "Close", "Close", "Keys", "Dash", "Add a key"});
    page.tap("KeyR");
    tour(page, {"Close"});
    for (const KeySet& set : key_sets(catalog())) tour(page, {"Game", set.title.english().c_str()});
    tour(page, {"Close", "Close", "Levels", "New level", "Bricks wall", "Details", "Delete",
                "Close", "Close"});
    for (const char* kind : {"Snake maze", "Tag arena", "Classic Tag field"}) {
      tour(page, {"New level", kind});
      page.tap("ArrowUp");
      tour(page, {"Wall", "Close"});
    }
  }
}

TEST_P(Languages, FitTheLabAndTheTwistsInASmallFrame) {
  Page page(visit());
  tour(page, {"Snake modes", "Twists", "Darkness", "Feast", "Peaceful", "OK", "Games"});
  tour(page, {"Blocks modes", "Sprint", "Puzzles", "Finesse", "Custom", "Rules", "Symmetric kicks",
              "The queue ends", "OK", "Open fumen", "Close", "Paint a board", "Details", "Close",
              "Share", "Position as fumen", "Close", "Close"});
  page.send_text("open", "v115@vhBRQYCAIuBAATpB");
  tour(page, {"Next page", "Play from here"}, false);
  page.command(
      "{'command':'start','game':'blocks','mode':'finesse','inputs':[[1,'cw'],[2,'ccw'],"
      "[3,'cw'],[4,'ccw'],[5,'cw'],[6,'hard']],'until':10}");
  expect_whole(page, "the drill's keys");
}

TEST_P(Languages, FitEveryModeInASmallFrame) {
  for (const Plan& plan : every_mode()) {
    if (is_example(plan)) continue;
    for (const char* controls : {"on", "off"}) {
      SCOPED_TRACE(concat(title_of(plan).english(), " ", controls));
      Page page(visit(concat(",'game':'", plan.info().id, "','mode':'", plan.mode->id,
                             "','controls':'", controls, "'")));
      expect_whole(page, "ready");
      page.tap("Enter");
      expect_whole(page, "playing");
      // This lets a countdown pass. Without one, a bird that nobody flies would have crashed by
      // then.
      page.wait(plan.mode->quick_retry ? 500 : 1500);
      tour(page, {"Pause", "Share", "Close"}, false);
      page.send_text(
          "open", read_test_file(concat("replays/", plan.info().id, "-", plan.mode->id, ".json")));
      for (Tick at = 0; at < 30 * kSecond; at += 2500) {
        page.click("Position", at);
        expect_whole(page, "replay");
      }
      tour(page, {"Beat this"}, false);
      // With no further press, most modes come to their result.
      page.command(
          concat("{'command':'start','game':'", plan.info().id, "','mode':'", plan.mode->id,
                 "','inputs':[[1,'launch']],'until':", plan.mode->endless ? 9000 : 200000, "}"));
      page.wait(std::max(500, plan.info().ending_ms + 100));
      expect_whole(page, "result");
    }
  }
}

INSTANTIATE_TEST_SUITE_P(All, Languages, ::testing::Values("en", "zh-Hans", "zh-Hant", "ru"));

}  // namespace
}  // namespace cellcade::testing
