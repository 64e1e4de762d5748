// The puzzles, and the tasks and ending queues that they are made of.
#include "games/blocks/puzzles.h"

#include "games/blocks/game.h"
#include "games/blocks/levels.h"
#include "run/timeline.h"

namespace cellcade::testing {
namespace {

using namespace blocks;

Plan puzzle(int32_t level) { return plan_at(concat("blocks/puzzles/level=", level)); }

bool can_be_solved(const Setup& setup) {
  const State state = Blocks::start(setup);
  Solver solver;
  solver.begin(state, state.players[0]);
  while (solver.advance()) {
  }
  return solver.found().has_value();
}

// The search only proposes. What proves a puzzle is that its presses win under the real rules.
TEST(Puzzles, TheBotsSearchSolvesEachAndItsReplayAgrees) {
  ASSERT_EQ(size_of(kLevels), kPuzzles);
  for (int32_t level = 1; level <= kPuzzles; ++level) {
    SCOPED_TRACE(level);
    cellcade::Run run(puzzle(level));
    EXPECT_TRUE(Solver::suits(state_in(run), player_in(run)));
    run.seat_bot({});
    run.advance_to(10 * kSecond);
    EXPECT_EQ(run.world().outcome(), Outcome::Won);
    EXPECT_EQ(run.world().status().next_level, level < kPuzzles ? level + 1 : 0);
    EXPECT_FALSE(Timeline(*decode_replay(catalog(), encode_replay(run.replay()))).verify());
  }
}

TEST(Puzzles, EachHasATipAndNoneIsSolvedByDroppingThePiecesAsTheyCome) {
  for (int32_t level = 1; level <= kPuzzles; ++level) {
    SCOPED_TRACE(level);
    cellcade::Run run(puzzle(level));
    EXPECT_NE(puzzle_summary(run.plan().setup.rules).english().find(" · "), std::string::npos);
    for (int32_t piece = 0; piece < 6; ++piece) tap(run, kHard);
    EXPECT_EQ(run.world().outcome(), Outcome::Lost);
  }
}

TEST(Puzzles, HoldIsFirstNeededWhereItIsTaught) {
  for (int32_t level = 1; level <= 6; ++level) {
    cellcade::Setup setup = puzzle(level).setup;
    ASSERT_FALSE(load_puzzle(setup));
    setup.rules[kNoHold] = 1;
    const bool teaches_hold = find_level(kLevels, level, 1)->property("tip") == "hold";
    EXPECT_EQ(can_be_solved(setup), !teaches_hold) << level;
  }
}

TEST(Puzzles, ATSpinTaskNeedsASpinOfEnoughRows) {
  const auto outcome = [](int32_t task, std::string_view moves) {
    return blocks_run("custom", concat("'options':{'queueends':1,'task':", task,
                                       "},'handling':{'softDrop':0},'setup':{'queue':'T','board':['"
                                       "####......','###...####','####.#####']},"
                                       "'inputs':[",
                                       moves, "[9,'hard']]"))
        .world()
        .outcome();
  };
  constexpr std::string_view kSpin = "[1,'cw'],[2,'soft'],[3,'cw'],";
  EXPECT_EQ(outcome(kSpinSingle, kSpin), Outcome::Won);
  EXPECT_EQ(outcome(kSpinDouble, kSpin), Outcome::Won);
  EXPECT_EQ(outcome(kSpinTriple, kSpin), Outcome::Lost);
  EXPECT_EQ(outcome(kSpinSingle, "[1,'cw'],"), Outcome::Lost);
  EXPECT_EQ(outcome(kDigOut, kSpin), Outcome::Lost);
}

TEST(Puzzles, TheHeldPieceComesLastAndTheLastCannotBeHeld) {
  constexpr std::string_view kStart =
      "{'game':'blocks','mode':'custom','options':{'queueends':1},'setup':{'queue':";
  EXPECT_TRUE(plays_to(concat(kStart, "'[S]O'},'inputs':[[1,'hard'],[2,'hold']]}"),
                       "{'status':'playing','hold':null,'next':'','pieces':1}"));
  EXPECT_TRUE(plays_to(concat(kStart, "'[S]O'},'inputs':[[1,'hard'],[2,'hard']]}"),
                       "{'status':'won','pieces':2}"));
}

TEST(Puzzles, AHintSaysWhenNoWayIsLeft) {
  for (const bool spoilt : {false, true}) {
    cellcade::Run run(puzzle(3));
    if (spoilt) tap(run, kHard);
    blocks::Bot bot({});
    for (Tick now = 0; now < 50; ++now) {
      Pad unused(0, 0, now);
      bot.think(state_in(run), now, unused);
    }
    EXPECT_EQ(bot.is_stuck(state_in(run)), spoilt);
  }
}

TEST(Puzzles, TheirFeatsEarnNoOtherAwards) {
  cellcade::Run run(puzzle(1));
  run.seat_bot({});
  run.advance_to(kMinute);
  EXPECT_EQ(player_in(run).last_lock.lines, 4);
  EXPECT_EQ(run.world().feats().awards, 0U);
}

}  // namespace
}  // namespace cellcade::testing
