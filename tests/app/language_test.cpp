// No string or glyph is missing, and no text overflows, in any language.
#include <filesystem>
#include <fstream>
#include <set>

#include "app/page.h"

namespace cellcade::testing {
namespace {

std::vector<std::string> english_strings() {
  std::vector<std::string> strings;
  const std::string file = read_test_file("../languages/en.txt");
  for (std::string_view rest = file; !rest.empty();) {
    const std::string_view line = take_until(rest, '\n');
    if (!line.empty() && line[0] != '#') strings.emplace_back(line);
  }
  return strings;
}

// Its string literals that begin with a capital, or a level's name and hint.
std::vector<std::string> words_in(const std::filesystem::path& path) {
  std::ifstream file(path);
  std::vector<std::string> found;
  for (std::string text; std::getline(file, text);) {
    std::string_view line = trim(text);
    if (line.starts_with("name: ") || line.starts_with("hint: "))
      found.emplace_back(line.substr(6));
    if (line.starts_with('#') || line.find('\\') != std::string_view::npos) continue;
    while (take_until(line, '"').find("//") == std::string_view::npos && !line.empty()) {
      for (std::string_view names = take_until(line, '"'); !names.empty();) {
        std::string_view name = trim(take_until(names, '|'));
        if (name.ends_with(':')) name.remove_suffix(1);
        const bool worded = name.size() > 1 && std::isupper(name[0] & 0x7F) != 0 &&
                            std::islower(name[1] & 0x7F) != 0;
        // Without its sign, a placeholder such as %1 is a number like any other.
        if (worded && name[0] > 0) std::erase(found.emplace_back(name), '%');
      }
    }
  }
  return found;
}

bool is_key_list(std::string_view text) {
  const std::string_view last = text.substr(text.rfind(' ') + 1);
  for (const std::string_view start : {"Key", "Arrow", "Numpad", "Pad", "Shift"}) {
    const std::string_view rest = last.substr(std::min(last.size(), start.size()), 1);
    if (last.starts_with(start) && (rest.empty() || to_upper(rest[0]) == rest[0])) return true;
  }
  return false;
}

TEST(English, ListsEveryStringOfTheCodeAndTheLevels) {
  const Phrasebook book(read_pack("ru"));
  const std::vector<std::string> strings = english_strings();
  // Codes of keys and of scripts, and names that are put together.
  const std::set<std::string> not_shown = {
      "Mouse", "Control", "Alt",           "Meta",
      "Tab",   "Escape",  "Unid",          "Digit",
      "Comma", "Period",  "Hant TW HK MO", "JanFebMarAprMayJunJulAugSepOctNovDec"};
  constexpr size_t kLongString = 80;  // which the code has on two lines
  int32_t checked = 0;
  for (const char* folder : {"/../src/app", "/../src/games"}) {
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(concat(TESTS_FOLDER, folder))) {
      for (const std::string& text : entry.is_regular_file() && entry.path().extension() != ".po"
                                         ? words_in(entry)
                                         : std::vector<std::string>()) {
        ++checked;
        // Part of a longer string is checked whole when the screens are toured.
        const auto has_part = [&](const std::string& it) {
          const bool has_slot = it.find('{') != std::string::npos;
          if (text.find(' ') == std::string::npos) return has_slot && it.starts_with(text);
          return (has_slot || it.size() > kLongString) && it.find(text) != std::string::npos;
        };
        EXPECT_TRUE(book.translate(text) || is_key_list(text) || not_shown.contains(text) ||
                    std::ranges::any_of(strings, has_part))
            << text << " of " << entry.path().filename();
      }
    }
  }
  EXPECT_GT(checked, 600);
}

TEST(Phrasebook, GivesRussianItsPluralsAndNumbers) {
  const Phrasebook book(read_pack("ru"));
  for (const auto& [english, said] : std::to_array<std::pair<const char*, const char*>>({
           {"1-day streak", "1 день подряд"},
           {"3-day streak", "3 дня подряд"},
           {"11-day streak", "11 дней подряд"},
           {"21-day streak", "21 день подряд"},
           {"112 runs", "112 игр"},
           {"1,002 runs", "1\u00A0002 игры"},
           {"Best 48,350", "Рекорд 48\u00A0350"},
           {"1:02.345", "1:02,345"},
           {"25 Dec 2026 14:03", "25 дек. 2026 14:03"},
           {"Play level Snake", "Играть: Snake"},
           {"This replay cannot be opened: it is empty.", "Не удалось открыть повтор: там пусто."},
           {"This replay cannot be opened: seed: odd.", "Не удалось открыть повтор: seed: odd."},
       })) {
    EXPECT_EQ(book.translate(english), said);
  }
  EXPECT_EQ(Phrasebook(read_pack("zh-Hans")).translate("25 Dec 2026 14:03"),
            "2026年12月25日 14:03");
  EXPECT_EQ(book.translate("Unheard of"), std::nullopt);
  std::string endless = "Score";
  for (int32_t i = 0; i < 200; ++i) endless += ", Score: Score";
  EXPECT_EQ(book.translate(endless + " odd"), std::nullopt);
  EXPECT_EQ(in_capitals("Ёж, поле 1 abc 分"), "ЁЖ, ПОЛЕ 1 ABC 分");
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
    EXPECT_EQ(page.app.ui().typesetter().overflowed(), "") << screen;
    EXPECT_EQ(page.app.translator().unknown(), "") << screen;
  }

  static void tour(Page& page, std::initializer_list<const char*> buttons) {
    for (const char* button : buttons) {
      for (int32_t turn = 0; turn < 5 && !page.shows(button); ++turn) page.click("Page: next");
      page.click(button);
      expect_whole(page, button);
    }
  }
};

TEST_P(Languages, HaveEveryStringAndEveryGlyph) {
  const Page page(visit());
  const Phrasebook* book = page.app.translator().book();
  const std::vector<std::string> strings = english_strings();
  ASSERT_EQ(book == nullptr, std::string_view(GetParam()) == "en");
  ASSERT_TRUE(book == nullptr || book->phrases().size() == strings.size());
  const Typesetter& typesetter = page.app.ui().typesetter();
  EXPECT_FALSE(typesetter.has_glyphs_for("\u0E01"));
  for (size_t i = 0; i < strings.size(); ++i) {
    const auto [english, said] =
        book != nullptr ? book->phrases()[i] : Phrasebook::Phrase{strings[i], strings[i]};
    EXPECT_EQ(english, strings[i]);
    EXPECT_TRUE(!said.empty() && typesetter.has_glyphs_for(concat(said, in_capitals(said))))
        << said;
    for (int32_t slot = 0; book != nullptr && slot < std::ranges::count(english, '{'); ++slot) {
      EXPECT_NE(said.find(concat("{", slot, "}")), std::string::npos) << said;
    }
  }
}

TEST_P(Languages, FitEveryMenuInASmallFrame) {
  for (const char* size : {"normal", "large"}) {
    Disk disk = disk_from(read_test_file("stored/export-1.txt"));
    disk["settings/text"] = concat(R"({"id":"text","version":1,"value":")", size, "\"}");
    Page page(visit("", &disk));
    expect_whole(page, "home");
    tour(page, {"Blocks modes", "Close", "Snake modes", "Close", "Bricks modes", "Close",
                "Tag modes", "Close"});
    tour(page,
         {"Records", "Latest", "Mode: next", "Progress", "Files", "Best", "Mode: next", "Close"});
    tour(page, {"Settings", "Touch", "Sound", "Look", "Theme", "Close", "Game", "Language", "Close",
                "Handling", "Close"});
    tour(page, {"Embed", "Page: next", "Page: next", "Close", "Keys", "Dash", "Add a key"});
    page.tap("KeyR");
    tour(page, {"Close"});
    for (int32_t set = 0; set < 12; ++set) tour(page, {"Game: next", "Page: next", "Page: next"});
    tour(page, {"Close", "Close", "Levels", "New level", "Bricks wall", "Details", "Delete",
                "Close", "Close"});
    for (const char* kind : {"Snake maze", "Tag arena", "Classic Tag field"}) {
      tour(page, {"New level", kind});
      page.tap("ArrowUp");
      tour(page, {"Wall", "Close"});
    }
  }
}

TEST_P(Languages, FitEveryModeInASmallFrame) {
  for (const Plan& plan : every_mode()) {
    if (is_example(plan)) continue;
    for (const char* controls : {"on", "off"}) {
      SCOPED_TRACE(concat(title_of(plan), " ", controls));
      Page page(visit(concat(",'game':'", plan.info().id, "','mode':'", plan.mode->id,
                             "','controls':'", controls, "'")));
      expect_whole(page, "ready");
      tour(page, {"Start"});
      page.wait(1500);
      tour(page, {"Pause", "Share", "Close"});
      page.send_text(
          "open", read_test_file(concat("replays/", plan.info().id, "-", plan.mode->id, ".json")));
      for (Tick at = 0; at < 30 * kSecond; at += 2500) {
        page.click("Position", at);
        expect_whole(page, "replay");
      }
      tour(page, {"Beat this"});
      // With no further press, most modes come to their result.
      page.command(
          concat("{'command':'start','game':'", plan.info().id, "','mode':'", plan.mode->id,
                 "','inputs':[[1,'launch']],'until':", plan.mode->endless ? 9000 : 200000, "}"));
      page.wait(500);
      expect_whole(page, "result");
    }
  }
}

INSTANTIATE_TEST_SUITE_P(All, Languages, ::testing::Values("en", "zh-Hans", "zh-Hant", "ru"));

}  // namespace
}  // namespace cellcade::testing
