#include <filesystem>

#include "core/rng.h"
#include "run/custom.h"
#include "support/support.h"

namespace cellcade::testing {
namespace {

TEST(Level, ReadsTheSameHoweverItWasTyped) {
  const std::vector<std::string> rows = {"#P#", "#..", "...", "##."};
  for (const char* text :
       {"cellcade-level 1 tag\nname: A: b\n#P#\n#..\n...\n##.",
        "\n Cellcade-Level  1  tag \r\n\r\nNAME :  A: b \r\n\r\n#p#  \r\n#\r\n\r\n##\r\n \r\n"}) {
    const Result<Level> level = Level::parse(text);
    ASSERT_TRUE(level) << level.error().message();
    EXPECT_EQ(level->game, "tag");
    EXPECT_EQ(level->property("name"), "A: b");
    EXPECT_EQ(level->picture.rows(), rows);
  }
}

TEST(Level, RefusesOtherFilesAndNewerVersions) {
  EXPECT_EQ(Level::parse("###").error().message(),
            "level: line 1: must be \"cellcade-level 1 GAME\"");
  EXPECT_EQ(Level::parse("cellcade-level 2 tag").error().message(),
            "level: line 1: version 2 needs a newer Cellcade");
}

TEST(Level, AnOldRevisionIsStillFound) {
  const std::array<std::string_view, 3> files = {"cellcade-level 1 tag\nid: 1\nrevision: 3\nB",
                                                 "cellcade-level 1 tag\nid: 1\nrevision: 1\nA",
                                                 "cellcade-level 1 tag\nid: 2\nrevision: 1\nC"};
  EXPECT_EQ(find_level(files, 1, 2)->picture.at({}), 'A');
  EXPECT_EQ(find_level(files, 1, 3)->picture.at({}), 'B');
  EXPECT_EQ(find_level(files, 2, 3)->picture.at({}), 'C');
  EXPECT_FALSE(find_level(files, 3, 3));
}

std::string verdict(std::string_view text) {
  const Result<CustomLevel> level = read_level(catalog(), text);
  return level ? concat(level->mode->id) : level.error().message();
}

TEST(CustomLevel, AFaultNamesItsLine) {
  EXPECT_EQ(verdict("\n\ncellcade-level 1 tag\nname: a\n\n...\n.x.\n"),
            "level: line 7: \"X\" in column 2 is not one of .#PC");
  EXPECT_EQ(verdict("cellcade-level 1 tag\nname: a\nName: b\n..."),
            "level: line 3: \"Name\" is given twice");
  EXPECT_EQ(verdict("cellcade-level 1 tag\n...\n ..\n"),
            "level: line 3: \" \" in column 1 is not one of .#PC");
  EXPECT_EQ(verdict("cellcade-level 1 merge\n..."), "level: merge has no levels");
  EXPECT_EQ(verdict("cellcade-level 1 tag\nmode: survival\n..."),
            "level: tag has no levels in the mode \"survival\"");
  EXPECT_EQ(verdict("cellcade-level 1 tag\nname: a\n"), "level: there is no picture");
}

TEST(CustomLevel, SaysWhyItIsNoGame) {
  EXPECT_EQ(verdict("cellcade-level 1 tag\nP#.\n#.C"), "level: walls keep the two runners apart");
  EXPECT_EQ(verdict("cellcade-level 1 bricks\n==..\n....\n...."),
            "level: there is no brick to break");
  EXPECT_EQ(verdict("cellcade-level 1 bricks\nR=..\n=#..\n....\n...."),
            "level: solid bricks shut in the brick in row 1, column 1");
  const std::string open = "\n......\n......\n..^...\n......\n......";
  EXPECT_EQ(verdict("cellcade-level 1 snake\n.#....\n#....." + open),
            "level: the snake cannot reach food in row 1, column 1; open it or fill it in");
  EXPECT_EQ(verdict("cellcade-level 1 snake\n.1#.1.\n##...." + open), "maze");
  EXPECT_EQ(verdict("cellcade-level 1 snake\n.1....\n......" + open),
            "level: portal 1 needs two ends and has 1");
  EXPECT_EQ(verdict("cellcade-level 1 snake\n...\n.^.\n...\n..."),
            "level: the snake needs 20 open cells to grow to its goal");
}

TEST(CustomLevel, WithoutAModeItsSizeChoosesOne) {
  EXPECT_EQ(verdict("cellcade-level 1 tag\nP..C"), "match");
  EXPECT_EQ(verdict("cellcade-level 1 tag\nP" + std::string(60, '.')), "cga");
  EXPECT_EQ(verdict("CELLCADE-LEVEL\t1\tTAG\nMode: CGA\np..c"), "cga");
}

TEST(CustomLevel, EveryBuiltInLevelPassesReviewAndTravelsWhole) {
  int32_t count = 0;
  for (const auto& file :
       std::filesystem::recursive_directory_iterator(TESTS_FOLDER "/../src/games")) {
    if (file.path().extension() != ".txt") continue;
    // Levels of the modes that have no editor are checked in their own tests.
    if (lists_id("blocks flap five", file.path().parent_path().parent_path().filename().string()))
      continue;
    Result<CustomLevel> level = read_level(
        catalog(), read_test_file(file.path().lexically_relative(TESTS_FOLDER).string()));
    ASSERT_TRUE(level) << file << level.error().message();
    level->rename(" 迷宫 <b>: №1\t \nmore");
    EXPECT_EQ(level->name, "迷宫 <b>: №1");
    EXPECT_EQ(*read_level(catalog(), level->file()), *level);
    EXPECT_EQ(*read_level(catalog(), "(https://example.org/#custom=" + level->encode() + ")."),
              *level);
    ++count;
  }
  EXPECT_EQ(count, 12 + 30 + 8 + 1);
}

// These files stand for what players have shared, and are never made again.
TEST(CustomLevel, AStoredFileAndLinkOpen) {
  const Result<CustomLevel> level = read_level(catalog(), read_test_file("stored/level-1.txt"));
  ASSERT_TRUE(level);
  EXPECT_EQ(level->name, "Двор");
  EXPECT_EQ(level->picture.rows()[1], "#P.....#");
  const std::string link(trim(read_test_file("stored/level-link-1.txt")));
  EXPECT_EQ(*read_level(catalog(), link), *level);
  for (size_t length = link.find('=') + 1; length < link.size(); ++length) {
    EXPECT_EQ(verdict(link.substr(0, length) + "..."),
              "level: it is incomplete; the end has been cut off")
        << length;
  }
}

TEST(CustomLevel, AnyBodyOfALinkIsReadSafely) {
  Rng rng(1, Stream::Bots);
  const std::string body = *kLevelEnvelope.unwrap(read_test_file("stored/level-link-1.txt"));
  int32_t opened = 0;
  for (uint32_t round = 0; round < seed_count(2000, 100000); ++round) {
    std::string changed = body;
    const int32_t at = rng.below(size_of(changed));
    changed[at] = "AZaz09-_gM"[rng.below(10)];
    const Result<CustomLevel> level = read_level(catalog(), kLevelEnvelope.wrap(changed));
    if (!level) continue;
    ++opened;
    EXPECT_EQ(World(level->plan(0)).outcome(), Outcome::Playing);
  }
  EXPECT_GT(opened, 0);
}

TEST(LevelName, LosesControlCodesAtItsEndsAsItDoesSpaces) {
  CustomLevel level;
  level.rename("\x1D Two\x01words\x1D\nmore");
  EXPECT_EQ(level.name, "Two words");
}

}  // namespace
}  // namespace cellcade::testing
