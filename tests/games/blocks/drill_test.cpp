// The finesse drill.
#include <set>

#include "games/blocks/finesse.h"
#include "games/blocks/game.h"

namespace cellcade::testing {
namespace {

using namespace blocks;

void press(cellcade::Run& run, Move move) {
  constexpr std::array kControls = {kLeft, kRight, kCw, kCcw, kFlip, kLeft, kRight};
  const Control control = kControls[static_cast<size_t>(move)];
  run.submit({0, 0, control, 1});
  run.advance_to(run.time() + (move < Move::FarLeft ? 20 : 450));
  run.submit({0, 0, control, 0});
}

void play_fewest_keys(cellcade::Run& run) {
  for (const Move move : Route(state_in(run).drill.fewest_keys)) press(run, move);
  tap(run, kHard);
}

TEST(Drill, TheFewestKeysAreThoseOfTheUsualCharts) {
  const Well well(10, 20, 20);
  const auto keys = [&](Kind kind, int32_t turns, int32_t column) {
    Piece piece = spawn_pose(kind, well).turned(turns);
    piece = piece.moved({column - bounds_of(piece.cells()).corner.x, 0});
    return fewest_keys(well, piece.moved({0, well.room_below(piece)})).size();
  };
  const auto row = [&](Kind kind, int32_t turns, int32_t columns) {
    std::string counts;
    for (int32_t column = 0; column < columns; ++column)
      counts += concat(keys(kind, turns, column));
    return counts;
  };
  EXPECT_EQ(row(Kind::O, 0, 9), "122101221");
  EXPECT_EQ(row(Kind::I, 0, 7), "1210121");
  EXPECT_EQ(row(Kind::I, 1, 10), "2222112222");
  EXPECT_EQ(row(Kind::T, 0, 8), "12101221");
  EXPECT_EQ(row(Kind::T, 2, 8), "34323443");
}

TEST(Drill, TheKeysThatItShowsMeetEveryTarget) {
  std::set<std::string> targets;
  for (uint32_t seed = 0; seed < seed_count(10); ++seed) {
    cellcade::Run run(plan_at("blocks/finesse", seed));
    for (int32_t piece = 0; piece < 30; ++piece) {
      const Piece& target = state_in(run).drill.target;
      targets.insert(
          concat(static_cast<int32_t>(target.kind), " ", target.turns, " ", target.at.x));
      play_fewest_keys(run);
    }
    EXPECT_EQ(run.world().outcome(), Outcome::Won);
    EXPECT_EQ(player_in(run).tally.faults, 0);
    EXPECT_EQ(state_in(run).drill.best_streak, 30);
  }
  EXPECT_GT(targets.size(), 150U);
}

TEST(Drill, AWastedKeyOrAWrongPlaceGivesThePieceAgainWithItsKeys) {
  cellcade::Run run(plan_at("blocks/finesse", 1));
  play_fewest_keys(run);
  const Drill& drill = state_in(run).drill;
  const Piece target = drill.target;
  for (const Move move : {Move::Left, Move::Right}) press(run, move);
  run.events().clear();
  play_fewest_keys(run);
  EXPECT_TRUE(drill.missed && drill.target == target && player_in(run).piece.kind == target.kind);
  EXPECT_TRUE(run.world().narrate(run.events()).english().starts_with("Fewest keys: "));

  press(run, target.at.x < 4 ? Move::FarRight : Move::FarLeft);
  tap(run, kHard);
  EXPECT_EQ(player_in(run).tally.faults, 2);
  EXPECT_EQ(drill.placed, 1);

  play_fewest_keys(run);
  EXPECT_TRUE(drill.placed == 2 && !drill.missed && drill.streak == 0);
  EXPECT_TRUE(player_in(run).well.stack_rows().empty());
}

}  // namespace
}  // namespace cellcade::testing
