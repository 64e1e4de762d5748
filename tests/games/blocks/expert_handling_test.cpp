// The handling values that are off by default. Each test shows the same presses without it too.
#include "games/blocks/game.h"

namespace cellcade::testing {
namespace {

using namespace blocks;

cellcade::Run zen(std::string_view handling, std::string_view inputs, Tick until,
                  std::string_view setup = "'queue':'TTIO'") {
  return blocks_run("zen", concat("'handling':{", handling, "},'setup':{", setup, "},'inputs':[",
                                  inputs, "],'until':", until));
}

TEST(RepeatPause, AChargedDirectionWaitsAfterASpawn) {
  constexpr std::string_view kInputs = "[0,'+left'],[500,'hard']";
  EXPECT_EQ(corner_in(zen("'arr':0", kInputs, 500)).x, 0);
  EXPECT_EQ(corner_in(zen("'arr':0,'dcd':80", kInputs, 579)).x, 3);
  EXPECT_EQ(corner_in(zen("'arr':0,'dcd':80", kInputs, 580)).x, 0);
}

TEST(RepeatPause, AndAfterATurn) {
  constexpr std::string_view kInputs = "[0,'+right'],[180,'cw']";
  EXPECT_EQ(corner_in(zen("", kInputs, 200)).x, 7);
  EXPECT_EQ(corner_in(zen("'dcd':80", kInputs, 259)).x, 6);
  EXPECT_EQ(corner_in(zen("'dcd':80", kInputs, 260)).x, 7);
}

TEST(RepeatPause, NeverDelaysAFreshPressOrMovesAnIdlePiece) {
  EXPECT_EQ(corner_in(zen("'dcd':80", "[10,'cw'],[11,'left']", 11)).x, 3);
  EXPECT_EQ(corner_in(zen("'dcd':80", "[10,'hard']", 400)).x, 3);
}

TEST(TurnAtSpawn, AHeldTurnActsOnTheNextPieceAndAReleasedOneDoesNot) {
  for (const auto& [control, turns] : {std::pair{"cw", 1}, {"flip", 2}, {"ccw", 3}}) {
    const std::string held = concat("[5,'+", control, "'],[9,'hard']");
    EXPECT_EQ(player_in(zen("'irs':1", held, 9)).piece.turns, turns);
    EXPECT_EQ(player_in(zen("", held, 9)).piece.turns, 0);
  }
  EXPECT_EQ(player_in(zen("'irs':1", "[5,'cw'],[9,'hard']", 9)).piece.turns, 0);
}

TEST(TurnAtSpawn, SavesAPieceThatWouldNotFitUnturned) {
  std::string setup = "'queue':'OI','board':[";
  for (int32_t row = 0; row < 21; ++row) setup += concat(row > 0 ? "," : "", "'...#'");
  const auto outcome = [&](std::string_view handling) {
    return blocks_run("marathon", concat("'handling':{", handling, "},'setup':{", setup,
                                         "]},'inputs':[[5,'+cw'],[9,'hard']]"))
        .world()
        .outcome();
  };
  EXPECT_EQ(outcome(""), Outcome::Lost);
  EXPECT_EQ(outcome("'irs':1"), Outcome::Playing);
}

TEST(HoldAtSpawn, AHeldKeySwapsTheNextPieceOnce) {
  constexpr std::string_view kInputs = "[5,'+hold'],[9,'hard'],[12,'-hold'],[14,'hold']";
  const cellcade::Run with = zen("'ihs':1", kInputs, 9);
  EXPECT_EQ(player_in(with).piece.kind, Kind::T);
  EXPECT_EQ(player_in(with).hold, Kind::I);
  EXPECT_EQ(player_in(zen("'ihs':1", kInputs, 14)).hold, Kind::I);
  EXPECT_EQ(player_in(zen("", kInputs, 9)).piece.kind, Kind::I);
}

TEST(DropGuard, IgnoresAHardDropJustAfterALock) {
  const auto pieces = [](std::string_view handling, std::string_view inputs) {
    return player_in(zen(concat("'softDrop':0", handling), inputs, 700)).tally.pieces;
  };
  // The piece lands at once, and locks by itself at 500 ms.
  EXPECT_EQ(pieces("", "[0,'soft'],[520,'hard']"), 2);
  EXPECT_EQ(pieces(",'dropGuard':100", "[0,'soft'],[599,'hard']"), 1);
  EXPECT_EQ(pieces(",'dropGuard':100", "[0,'soft'],[600,'hard']"), 2);
  // The first piece follows no lock, and a key that bounces drops only one.
  EXPECT_EQ(pieces(",'dropGuard':100", "[10,'hard'],[25,'hard']"), 1);
}

}  // namespace
}  // namespace cellcade::testing
