// What holds for every seed of the modern modes.
#include <set>

#include "games/blocks/game.h"
#include "run/report.h"
#include "run/timeline.h"

namespace cellcade::testing {
namespace {

using namespace blocks;

int32_t cells_in(const Well& well) {
  int32_t cells = 0;
  for (int32_t y = well.stack_top(); y < well.height(); ++y) {
    for (int32_t x = 0; x < well.width(); ++x) cells += well.is_free({x, y}) ? 0 : 1;
  }
  return cells;
}

TEST(Properties, EachBagHasEveryPieceOnce) {
  std::set<std::string> first_bags;
  for (uint32_t seed = 0; seed < seed_count(20); ++seed) {
    Dealer dealer(seed, "OO", Sequel::Bags);
    EXPECT_TRUE(dealer.deal() == Kind::O && dealer.deal() == Kind::O);
    for (int32_t bag = 0; bag < 50; ++bag) {
      std::string letters;
      while (letters.size() < 7) letters += letter_of(dealer.deal());
      if (bag == 0) first_bags.insert(letters);
      std::ranges::sort(letters);
      ASSERT_EQ(letters, "IJLOSTZ");
    }
  }
  EXPECT_GT(first_bags.size(), 15U);
}

TEST(Properties, CellsAreConservedAndNoPieceOverlaps) {
  int32_t lines = 0;
  for (uint32_t seed = 0; seed < seed_count(10); ++seed) {
    // Random presses rarely clear a line, so every other run is a careless bot's.
    cellcade::Run run =
        blocks_run("marathon", concat("'seed':", seed, ",'options':{'level':", 1 + seed % 20, "}"));
    if (seed % 2 == 1) run.seat_bot({0, 2, seed, 0, 40});
    for (const Input& input : random_inputs(run.plan(), seed, kMinute)) {
      if (seed % 2 == 0) run.submit(input);
      run.advance_to(input.at);
      const Player& player = player_in(run);
      ASSERT_EQ(cells_in(player.well), 4 * player.tally.pieces - 10 * player.lines) << seed;
      if (run.over()) break;
      ASSERT_TRUE(player.well.fits(player.piece)) << seed;
    }
    lines += player_in(run).lines;
  }
  EXPECT_GT(lines, 20);
}

TEST(Properties, NoPieceStallsForEver) {
  for (uint32_t seed = 0; seed < seed_count(20, 300); ++seed) {
    Rng rng(seed, Stream::Seeds);
    std::string board = "'.'";
    for (int32_t row = 0; row < 14; ++row) {
      board += ",'";
      for (int32_t x = 0; x < 10; ++x) board += rng.below(4) == 0 ? '#' : '.';
      board += "'";
    }
    cellcade::Run run =
        blocks_run("sprint", concat("'seed':", seed, ",'setup':{'board':[", board, "]}"));
    // Whenever it can, this player turns so as to be lifted or to leave the ground.
    while (player_in(run).tally.pieces == 0 && run.time() < 15 * kMinute) {
      run.advance_to(run.time() + 1 + rng.below(200));
      const Player& player = player_in(run);
      for (const auto& [control, quarters] : {std::pair{kCw, 1}, {kCcw, -1}, {kFlip, 2}}) {
        const std::optional<Turn> turn = try_turn(player.well, player.piece, quarters);
        if (turn && turn->piece.at.y < player.piece.at.y) tap(run, control);
      }
      tap(run, std::array{kLeft, kRight, kCw, kCcw, kFlip}[rng.below(5)]);
    }
    EXPECT_GT(player_in(run).tally.pieces, 0) << seed;
  }
}

TEST(Undo, GoesBackAPieceAtATimeToTheStart) {
  cellcade::Run run = blocks_run("zen");
  EXPECT_FALSE(run.undo());
  Rng rng(1, Stream::Seeds);
  std::vector<std::string> before;
  // Long enough to outlive the oldest keyframes, and with a lock on a checksum's own millisecond.
  for (int32_t piece = 0; piece < 15; ++piece) {
    before.push_back(state_json({.plan = run.plan()}, run.world()));
    for (int32_t i = 0; i < 4; ++i) tap(run, std::array{kLeft, kRight, kCw, kHold}[rng.below(4)]);
    // Spread out, so that no piece is resting when it appears and locks by itself.
    for (int32_t i = 0; i < 5 + piece % 3 * 4; ++i) tap(run, i < 5 ? kLeft : kRight);
    const Tick at = (piece + 1) * 50 * kSecond + piece % 3;
    run.submit({at, 0, kHard, 1});
    run.submit({at, 0, kHard, 0});
    run.advance_to(at);
  }
  EXPECT_TRUE(run.ranked());
  for (; before.size() > 1; before.pop_back()) {
    ASSERT_TRUE(run.undo());
    ASSERT_EQ(state_json({.plan = run.plan()}, run.world()), before.back());
  }
  ASSERT_TRUE(run.undo());
  EXPECT_EQ(player_in(run).tally.pieces, 0);
  EXPECT_FALSE(run.undo() || run.ranked());
  tap(run, kHard);
  run.advance_to(25 * kSecond);
  EXPECT_FALSE(Timeline(*decode_replay(catalog(), encode_replay(run.replay()))).verify());
}

TEST(Sprint, FourHundredUnevenPressesFitInALink) {
  cellcade::Run run = blocks_run("zen");
  Rng rng(3, Stream::Seeds);
  for (int32_t press = 0; press < 400; ++press) {
    const auto control = static_cast<uint8_t>(press % 4 == 3 ? kHard : rng.below(8));
    const Tick at = press * 250 + rng.below(130);
    run.submit({at, 0, control, 1});
    run.submit({at + 30 + rng.below(90), 0, control, 0});
  }
  ASSERT_EQ(run.replay().inputs.size(), 800U);
  EXPECT_LT(encode_replay(run.replay()).size(), 1900U);
}

}  // namespace
}  // namespace cellcade::testing
