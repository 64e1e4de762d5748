#include "support/support.h"

namespace cellcade::testing {
namespace {

// The pieces are O, so that the columns of the falling one are easy to read.
std::string scenario(std::string_view mode, std::string_view inputs, Tick until) {
  return concat("{'game':'blocks','mode':'", mode, "','setup':{'queue':'OOO'},'inputs':[", inputs,
                "],'until':", until, "}");
}

std::string o_at(int32_t x, int32_t y) {
  return concat("{'piece':{'kind':'O','cells':[[", x, ",", y, "],[", x + 1, ",", y, "],[", x, ",",
                y + 1, "],[", x + 1, ",", y + 1, "]]}}");
}

TEST(Dos, PassesTheRecordedCases) { EXPECT_EQ(run_cases("dos.jsonl"), 146); }

TEST(Win32, PassesTheRecordedCases) { EXPECT_EQ(run_cases("win32.jsonl"), 151); }

TEST(Dos, StartsInTheHiddenRowsWithOnePreview) {
  EXPECT_TRUE(plays_to(scenario("dos", "", 713), o_at(5, -2)));
  EXPECT_TRUE(plays_to(scenario("dos", "", 714), o_at(5, -1)));
  EXPECT_TRUE(plays_to(scenario("dos", "", 0), "{'next':'O','hold':null,'level':0,'board':[]}"));
  EXPECT_TRUE(plays_to(scenario("win32", "", 0), "{'next':''}"));
}

TEST(Dos, HeldSoftStepsEvery55InsteadOfTheClock) {
  EXPECT_TRUE(plays_to(scenario("dos", "[700,'+soft']", 754), o_at(5, -1)));
  EXPECT_TRUE(plays_to(scenario("dos", "[700,'+soft']", 755), o_at(5, 0)));
  EXPECT_TRUE(plays_to(scenario("dos", "[700,'+soft'],[760,'-soft']", 1427), o_at(5, 0)));
  EXPECT_TRUE(plays_to(scenario("dos", "[700,'+soft'],[760,'-soft']", 1428), o_at(5, 1)));
}

TEST(Dos, AHeldDirectionRepeatsLikeAKeyboard) {
  EXPECT_TRUE(plays_to(scenario("dos", "[10,'+left']", 259), o_at(4, -2)));
  EXPECT_TRUE(plays_to(scenario("dos", "[10,'+left']", 260), o_at(3, -2)));
  EXPECT_TRUE(plays_to(scenario("dos", "[10,'+left']", 293), o_at(2, -2)));
  // Only the last key repeats, and the first does not resume after it.
  EXPECT_TRUE(plays_to(scenario("dos", "[10,'+left'],[100,'+right']", 350), o_at(6, -2)));
  EXPECT_TRUE(plays_to(scenario("dos", "[10,'+left'],[100,'right']", 700), o_at(5, -2)));
}

TEST(Dos, IgnoresTheControlsThatItLacks) {
  EXPECT_TRUE(plays_to(
      scenario("dos", "[1,'hard'],[2,'cw'],[3,'hold'],[4,'launch'],[5,'2:left']", 9), o_at(5, -2)));
}

TEST(Win32, HeldSoftRepeatsAndLeavesTheClockAlone) {
  EXPECT_TRUE(plays_to(scenario("win32", "[10,'+soft']", 259), o_at(6, -1)));
  EXPECT_TRUE(plays_to(scenario("win32", "[10,'+soft']", 300), o_at(6, 2)));
}

TEST(Win32, ScoreStopsAndLevelEndsAtNine) {
  // Fifteen upright I pieces fill four rows, 30 points each time.
  std::string inputs;

  const auto press = [&](std::string_view control, int32_t times) {
    for (int32_t i = 0; i < times; ++i)
      inputs += concat(inputs.empty() ? "[0" : ",[0", ",'", control, "']");
  };
  constexpr int32_t kPieces = 15 * 29;
  for (int32_t piece = 0; piece < kPieces; ++piece) {
    press("soft", piece == 0 ? 2 : 1);
    press("cw", 1);
    press("left", 6);
    press("right", piece % 15);
    press("soft", 22);
  }
  EXPECT_TRUE(plays_to(concat("{'game':'blocks','mode':'win32','setup':{'queue':'",
                              std::string(kPieces, 'I'), "'},'inputs':[", inputs, "]}"),
                       "{'status':'playing','lines':116,'score':810,'level':9,'board':[]}"));
}

TEST(BlocksSetup, NamesWhatIsWrong) {
  EXPECT_EQ(refusal("{'game':'blocks','mode':'dos','setup':{'board':['###########']}}"),
            "setup.board: the picture is 11 by 1, and the largest is 10 by 19");
  EXPECT_EQ(refusal("{'game':'blocks','setup':{'board':['..','.?']}}"),
            "setup.board[1]: \"?\" in column 2 is not one of IOTSZJL#.");
  EXPECT_EQ(refusal("{'game':'blocks','setup':{'queue':'IOX'}}"),
            "setup.queue: \"X\" does not start with a piece; use IOTSZJL");
}

}  // namespace
}  // namespace cellcade::testing
