#include "game/picture.h"
#include "support/support.h"

namespace cellcade {
namespace {

TEST(Level, ReadsTheSameHoweverItWasTyped) {
  const std::vector<std::string> rows = {"#P#", "#..", "...", "##."};
  for (const char* text :
       {"cellcade-level 1 tag\nname: A: b\n#P#\n#..\n...\n##.",
        "\n Cellcade-Level  1  tag \r\n\r\nNAME :  A: b \r\n\r\n#p#  \r\n#\r\n\r\n##\r\n \r\n"}) {
    const Result<Level> level = Level::parse(text);
    ASSERT_TRUE(level) << level.error().message;
    EXPECT_EQ(level->game, "tag");
    EXPECT_EQ(level->property("name"), "A: b");
    EXPECT_EQ(level->picture.rows(), rows);
  }
}

TEST(Level, RefusesOtherFilesAndNewerVersions) {
  EXPECT_EQ(Level::parse("###").error().message,
            "level: the first line must be \"cellcade-level 1 GAME\"");
  EXPECT_EQ(Level::parse("cellcade-level 2 tag").error().message,
            "level: version \"2\" needs a newer Cellcade");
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

}  // namespace
}  // namespace cellcade
