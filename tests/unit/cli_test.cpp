#include "cli/cli.h"

#include <fstream>
#include <sstream>

#include "support/support.h"

namespace cellcade::testing {
namespace {

struct Printed {
  int status;
  std::string out;
  std::string errors;
};

Printed cli(const std::vector<std::string_view>& arguments, const std::string& input = "") {
  std::istringstream in(input);
  std::ostringstream out;
  std::ostringstream errors;
  const int status = run_cli(catalog(), arguments, {in, out, errors});
  return {status, out.str(), errors.str()};
}

std::string replay_in(std::string_view state) {
  JsonDocument document(state);
  return std::string(document.root()["replay"].text());
}

constexpr const char* kScenario =
    R"({"game":"snake","mode":"console","inputs":[[5,"left"]],"until":600})";

TEST(Cli, LevelPrintsAScenarioThatRunTakes) {
  const Printed level = cli({"level", "-"},
                            "\xEF\xBB\xBF"
                            "cellcade-level 1 tag\r\n\r\np..c \r\n....\r\n");
  EXPECT_TRUE(state_has(cli({"run"}, level.out).out, "{'mode':'match','width':4,'height':2}"));
  const Printed refused = cli({"level", "#custom=cl1.AA"});
  EXPECT_EQ(refused.status, 2);
  EXPECT_EQ(refused.errors, "cellcade: level: it is incomplete; the end has been cut off\n");
}

TEST(Cli, GamesListsTheCatalog) {
  const Printed printed = cli({"games"});
  std::string_view text = printed.out;
  JsonDocument document(text);
  const std::vector<Json> games = document.root().items(10);
  ASSERT_EQ(games.size(), 8U);
  EXPECT_EQ(games[2]["id"].text(), "bricks");
  EXPECT_EQ(games[2]["controls"].items(10).back().text(), "pick");
  EXPECT_EQ(games[2]["modes"].items(10).back()["id"].text(), "console");
}

TEST(Cli, RunTakesLinesOrOnePrettyScenario) {
  const std::string one = cli({"run"}, kScenario).out;
  EXPECT_TRUE(state_has(one, "{'seed':0,'time':600,'body':[[12,10],[13,10],[14,10]]}"));
  EXPECT_EQ(cli({"run"}, concat("\xEF\xBB\xBF", kScenario, "\r\n\r\n", kScenario, "  \r\n")).out,
            one + one);
  EXPECT_EQ(cli({"run", "-"}, std::string(kScenario).insert(16, "\n  ")).out, one);
}

TEST(Cli, BadInputGetsOneLineAndStatusTwo) {
  const Printed printed = cli({"run"}, concat(kScenario, "\n\n{\"game\":\"snake\",\"seed\":-1}\n"));
  EXPECT_EQ(printed.status, 2);
  EXPECT_EQ(printed.errors,
            "cellcade: line 3: seed: must be a whole number from 0 to 4294967295\n");
  EXPECT_EQ(printed.out, cli({"run"}, kScenario).out);
  for (const std::vector<std::string_view>& arguments :
       std::vector<std::vector<std::string_view>>{{},
                                                  {"fly"},
                                                  {"games", "x"},
                                                  {"run"},
                                                  {"run", "no/such/file"},
                                                  {"run", TESTS_FOLDER},
                                                  {"run", "--x"},
                                                  {"verify"},
                                                  {"verify", "cc1.AA"},
                                                  {"verify", "no\nsuch file"}}) {
    const Printed refused = cli(arguments);
    EXPECT_EQ(refused.status, 2);
    EXPECT_EQ(std::ranges::count(refused.errors, '\n'), 1) << refused.errors;
  }
  EXPECT_EQ(cli({"run"}, std::string(kLargestText + 1, ' ')).errors,
            "cellcade: standard input: is larger than the limit of 8 MB\n");
}

TEST(Cli, VerifyTakesTextALinkOrAFile) {
  const std::string state = cli({"run"}, kScenario).out;
  const std::string printed = cli({"run", "--replay"}, kScenario).out;
  const std::string replay = replay_in(printed);
  EXPECT_EQ(cli({"verify", replay}).out, state);
  EXPECT_EQ(cli({"verify", "https://example.org/#replay=" + replay}).out, state);
  const std::string path = ::testing::TempDir() + "cellcade-replay.txt";
  std::ofstream(path) << "\xEF\xBB\xBF" << replay << "\r\n";
  EXPECT_EQ(cli({"verify", path}).out, state);
  EXPECT_EQ(cli({"verify", "-"}, printed).out, state);
}

TEST(Cli, BotPlaysWithItsFlagsAndPrintsAReplay) {
  const Printed printed =
      cli({"bot", "Tetris", "--seed", "5", "marathon", "--level=3", "--until", "1500"});
  EXPECT_TRUE(state_has(printed.out, "{'mode':'marathon','seed':5,'level':3,'time':1500}"));
  EXPECT_TRUE(state_has(printed.out, cli({"verify", replay_in(printed.out)}).out));
  EXPECT_EQ(cli({"bot", "blocks", "--level", "99"}).errors,
            "cellcade: options.level: \"99\" is not a whole number from 1 to 20\n");
  EXPECT_EQ(cli({"bot", "blocks", "--seed"}).errors, "cellcade: seed: needs a value\n");
  EXPECT_EQ(cli({"bot"}).status, 2);
}

TEST(Cli, AReplayThatDoesNotMatchGetsStatusOne) {
  Replay replay = play(*scenario_from(kScenario)).replay();
  replay.inputs.clear();
  const Printed printed = cli({"verify", encode_replay(replay)});
  EXPECT_EQ(printed.status, 1);
  EXPECT_EQ(printed.out, "");
}

}  // namespace
}  // namespace cellcade::testing
