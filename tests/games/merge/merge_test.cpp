// The rules of Merge, and its bot.
#include "games/merge/merge.h"

#include <numeric>

#include "support/support.h"

namespace cellcade::testing {
namespace {

using merge::Board;

cellcade::Run run_of(std::string_view table, uint32_t seed) {
  return cellcade::Run(plan_at(table, seed));
}

const merge::State& state(const cellcade::Run& run) {
  return state_of<merge::Merge>(run.world().machine());
}

void press(cellcade::Run& run, uint8_t control, Tick at) {
  for (const int16_t down : {int16_t{1}, int16_t{0}}) run.submit({at, 0, control, down});
}

int32_t sum_of(const Board& board) {
  return std::accumulate(
      board.ranks.begin(), board.ranks.end(), 0,
      [](int32_t sum, merge::Rank rank) { return sum + std::max(0, merge::number_of(rank)); });
}

TEST(Merge, PlaysAsTheOriginalDoes) { EXPECT_EQ(run_cases("merge.jsonl"), 120); }

TEST(Merge, AMoveThatChangesNothingBringsNoTileAndIsNotCounted) {
  EXPECT_TRUE(plays_to(
      "{'game':'2048','setup':{'board':['ab.','...','...']},'inputs':[[1,'up'],[2,'left']]}",
      "{'tiles':[[2,4,0],[0,0,0],[0,0,0]],'moves':0,'status':'playing'}"));
}

TEST(Merge, MovesInOneMillisecondAreAllMade) {
  EXPECT_TRUE(
      plays_to("{'game':'merge','setup':{'board':['aab','...','...'],'spawn':[[2,2],[2,2],[1,1]]},"
               "'inputs':[[5,'left'],[5,'left']]}",
               "{'tiles':[[8,0,0],[0,0,0],[2,0,2]],'score':12,'moves':2}"));
}

TEST(Merge, TheLastFreeCellEndsTheGameOnlyIfNothingCanMerge) {
  const auto game = [](const char* last_row) {
    return concat("{'game':'merge','setup':{'board':['bcd','cdb','", last_row,
                  "'],'spawn':[[2,2]]},'inputs':[[1,'left']]}");
  };
  EXPECT_TRUE(plays_to(game(".ef"), "{'status':'lost'}"));
  EXPECT_TRUE(plays_to(game(".cf"), "{'status':'playing'}"));
}

TEST(Merge, PlayGoesOnAfter2048AndARaceIsWonAt512) {
  EXPECT_TRUE(
      plays_to("{'game':'merge','setup':{'board':['jj.','...','...']},'inputs':[[7,'left']]}",
               "{'status':'playing','score':2048}"));
  EXPECT_TRUE(
      plays_to("{'game':'merge','mode':'race','setup':{'board':['hh.','...','...']},'inputs':[[7,'"
               "left']],'until':99}",
               "{'status':'won','time':7}"));
}

TEST(Merge, ABadSetupIsRefusedWithItsCause) {
  for (const auto& [setup, cause] : {std::pair{"'board':['aa','aa']", "square of at least 3"},
                                     {"'board':['aaaa','aaaa','aaaa']", "4 by 3"},
                                     {"'board':['a2.','...','...']", "in column 2"},
                                     {"'spawn':[[4,0]]", "[4, 0] is off the board"}}) {
    const std::string said = refusal(concat("{'game':'merge','setup':{", setup, "}}"));
    EXPECT_NE(said.find(cause), std::string::npos) << said;
  }
}

TEST(Merge, ABoardBeginsWithTwoTilesAndOneInTenIsAFour) {
  int32_t fours = 0;
  std::array<int32_t, 16> tiles_at{};
  for (uint32_t seed = 0; seed < 2000; ++seed) {
    const Board board = state(run_of("merge/endless", seed)).board;
    ASSERT_EQ(board.free_cells(), 14);
    fours += static_cast<int32_t>(std::ranges::count(board.cells(), 2));
    for (int32_t place = 0; place < 16; ++place) tiles_at[place] += board.ranks[place] != 0 ? 1 : 0;
  }
  EXPECT_NEAR(fours, 400, 60);
  for (const int32_t count : tiles_at) EXPECT_NEAR(count, 250, 60);
}

TEST(Merge, AMoveKeepsTheSumButForItsNewTileAndARockNeverMoves) {
  for (const char* table :
       {"merge/endless/size=3", "merge/endless/size=6", "merge/endless/daily=rock"}) {
    cellcade::Run run = run_of(table, 1);
    Rng rng(1, Stream::Bots);
    for (Tick at = 1; at < 600 && !run.over(); ++at) {
      const merge::State before = state(run);
      press(run, static_cast<uint8_t>(rng.below(4)), at);
      const int32_t added = sum_of(state(run).board) - sum_of(before.board);
      ASSERT_TRUE(state(run).moves == before.moves ? added == 0 : added == 2 || added == 4)
          << table;
      for (int32_t place = 0; place < merge::kMostCells; ++place) {
        ASSERT_EQ(before.board.ranks[place] == merge::kRock,
                  state(run).board.ranks[place] == merge::kRock);
      }
    }
    EXPECT_GT(state(run).moves, 10);
  }
}

TEST(Merge, UndoTakesBackOneMoveAtATimeAndIsPractice) {
  cellcade::Run run = run_of("merge/endless", 3);
  std::vector<Board> boards;
  for (Tick at = 0; state(run).moves < 6; at += 40) {
    const merge::State before = state(run);
    press(run, static_cast<uint8_t>(at / 40 % 4), at);
    if (state(run).moves > before.moves) boards.push_back(before.board);
  }
  for (; !boards.empty(); boards.pop_back()) {
    ASSERT_TRUE(run.undo());
    EXPECT_EQ(state(run).board.ranks, boards.back().ranks);
  }
  EXPECT_FALSE(run.undo() || run.ranked());
}

TEST(MergeBot, Makes2048OnNineSeedsInTen) {
  const uint32_t seeds = seed_count(1);
  uint32_t made = 0;
  for (uint32_t seed = 0; seed < seeds; ++seed) {
    cellcade::Run run = run_of("merge/endless", seed);
    run.seat_bot({.seed = seed});
    while (!run.over() && state(run).board.highest() < 11) run.advance_to(run.time() + kSecond);
    made += state(run).board.highest() >= 11 ? 1 : 0;
  }
  EXPECT_GE(10 * made, 9 * seeds);
}

}  // namespace
}  // namespace cellcade::testing
