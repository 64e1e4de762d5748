// The rules of Mines, its dealer and its hint.
#include "games/mines/mines.h"

#include <set>

#include "games/mines/solver.h"
#include "run/report.h"
#include "support/support.h"

namespace cellcade::testing {
namespace {

using mines::kFlag;
using mines::kOpen;

const mines::State& state(const cellcade::Run& run) {
  return state_of<mines::Mines>(run.world().machine());
}

void act(cellcade::Run& run, uint8_t control, int32_t cell) {
  run.submit({run.time() + 1, 0, control, static_cast<int16_t>(cell)});
}

void act(cellcade::Run& run, uint8_t control, Cell cell) {
  act(run, control, cell_number(cell, state(run).plot.size.x));
}

// The board as a program that embeds the game would read it.
std::vector<std::string> seen_rows(const cellcade::Run& run) {
  const std::string text = state_json(run.log(), run.world());
  std::string_view rest = text;
  JsonDocument document(rest);
  std::vector<std::string> rows;
  for (const Json& row : document.root()["board"].items(kLargestPicture))
    rows.emplace_back(row.text());
  return rows;
}

// The first cell goes all over the board with the seeds, edges and corners too.
cellcade::Run opened(std::string_view table, uint32_t seed) {
  cellcade::Run run(plan_at(table, seed));
  act(run, kOpen, static_cast<int32_t>(seed * 37 % state(run).plot.area()));
  return run;
}

::testing::AssertionResult solver_clears(cellcade::Run& run) {
  MinesSolver solver(state(run).plot.mines);
  while (!run.over() && !state(run).is_cleared()) {
    const std::vector<int> safe = solver.safe_cells(seen_rows(run));
    if (safe.empty()) return ::testing::AssertionFailure() << "it would have to guess";
    for (const int cell : safe) act(run, kOpen, cell);
  }
  return ::testing::AssertionResult(state(run).is_cleared()) << "it has opened a mine";
}

cellcade::Run set_up(std::string_view rows, std::string_view inputs) {
  return play(*scenario_from(
      concat("{'game':'mines','setup':{'board':", rows, "},'inputs':", inputs, "}")));
}

constexpr std::string_view kSmall = "['*...','....','...*']";

::testing::AssertionResult shows(const cellcade::Run& run, const std::vector<std::string>& rows) {
  return ::testing::AssertionResult(seen_rows(run) == rows)
         << ::testing::PrintToString(seen_rows(run));
}

TEST(Mines, AnEmptyCellFloodsAndAFlagStopsIt) {
  EXPECT_TRUE(shows(set_up(kSmall, "[[1,'open',3]]"), {"#1..", "#111", "####"}));
  EXPECT_TRUE(
      shows(set_up(kSmall, "[[1,'flag',2],[2,'open',3],[3,'open',2]]"), {"##F.", "##11", "####"}));
}

TEST(Mines, ANumberOpensItsNeighboursOnlyWithItsCountOfFlags) {
  EXPECT_TRUE(shows(set_up(kSmall, "[[1,'open',1],[2,'open',1]]"), {"#1##", "####", "####"}));
  EXPECT_TRUE(
      shows(set_up(kSmall, "[[1,'open',1],[2,'flag',0],[3,'open',1]]"), {"F1..", "1111", "####"}));
  const cellcade::Run misled = set_up(kSmall, "[[1,'open',1],[2,'flag',4],[3,'open',1]]");
  EXPECT_EQ(misled.world().outcome(), Outcome::Lost);
  EXPECT_TRUE(shows(misled, {"*1..", "F111", "###*"}));
}

TEST(Mines, AFlagComesOffAgainAndNeverGoesOnAnOpenCell) {
  EXPECT_TRUE(shows(set_up(kSmall, "[[1,'flag',5],[2,'flag',5],[3,'open',1],[4,'flag',1]]"),
                    {"#1##", "####", "####"}));
}

TEST(Mines, OpeningEverySafeCellWinsWithNoFlags) {
  EXPECT_TRUE(plays_to(
      concat("{'game':'minesweeper','setup':{'board':", kSmall,
             "},'inputs':[[5,'open',3],[9,'open',8]],'until':50}"),
      "{'status':'won','time':9,'width':4,'height':3,'mines':2,'board':['*1..','1111','..1*']}"));
}

TEST(Mines, ABadSetupIsRefusedWithItsCause) {
  EXPECT_NE(refusal("{'game':'mines','setup':{'board':['**']}}").find("no safe cell"),
            std::string::npos);
  EXPECT_NE(refusal("{'game':'mines','setup':{'board':['.1*']}}").find("column 2"),
            std::string::npos);
}

TEST(MinesSolver, StopsAtACoinTossAndUsesTheCount) {
  EXPECT_TRUE(MinesSolver(1).safe_cells({"##", "11"}).empty());
  EXPECT_EQ(MinesSolver(1).safe_cells({"##", "##", "11"}), (std::vector{0, 1}));
  EXPECT_EQ(MinesSolver(2).safe_cells({"###", "121"}), std::vector{1});
}

TEST(Dealer, ASolverOfItsOwnFinishesEveryBoardWithoutAGuess) {
  for (const auto& [table, size, count] : {std::tuple{"mines/clear", Cell{9, 9}, 10},
                                           {"mines/clear/size=2", Cell{16, 16}, 40},
                                           {"mines/clear/size=3", Cell{30, 16}, 99}}) {
    for (uint32_t seed = 0; seed < seed_count(12, 1000); ++seed) {
      SCOPED_TRACE(concat(table, " seed ", seed));
      cellcade::Run run = opened(table, seed);
      ASSERT_TRUE(state(run).plot.size == size && state(run).mines.count() == count);
      EXPECT_EQ(state(run).mines.count_around(state(run).last), 0);
      ASSERT_TRUE(solver_clears(run));
    }
  }
}

TEST(Dealer, TheSolverFinishesTheTwistsAndEveryBoardOfAChainToo) {
  for (uint32_t seed = 0; seed < seed_count(2); ++seed) {
    for (const char* twist : {"green", "no-flags", "path", "crowded"}) {
      cellcade::Run run = opened(concat("mines/clear/daily=", twist), seed);
      EXPECT_TRUE(solver_clears(run)) << twist << " " << seed;
    }
    cellcade::Run run = opened("mines/chain", seed);
    for (int32_t board = 1; board <= 14; ++board) {
      ASSERT_EQ(state(run).board, board);
      ASSERT_TRUE(solver_clears(run)) << seed;
      run.advance_to(run.time() + kSecond);
    }
  }
}

TEST(Dealer, AMarkedStartGivesEverybodyOneBoardWhereverTheyPress) {
  const Plan race = plan_at("mines/clear/size=2", 5).for_online();
  EXPECT_TRUE(race.standard() && race.twist() == nullptr);
  std::set<std::vector<std::string>> boards;
  for (const int32_t cell : {0, 100, 255}) {
    cellcade::Run run(race);
    const Cell marked = state(run).seeded_start();
    act(run, kFlag, marked);
    act(run, kOpen, cell);
    EXPECT_EQ(seen_rows(run)[marked.y][marked.x], '.');
    boards.insert(seen_rows(run));
  }
  EXPECT_EQ(boards.size(), 1);
}

TEST(Chain, ABoardAddsTimeAndTheClockEndsTheRun) {
  cellcade::Run run = opened("mines/chain", 1);
  ASSERT_TRUE(solver_clears(run));
  run.advance_to(100 * kSecond);
  EXPECT_TRUE(run.resting());
  run.advance_to(106 * kSecond);
  EXPECT_FALSE(run.resting()) << "the last seconds are counted out";
  run.advance_to(kHour);
  EXPECT_TRUE(
      state_has(state_json(run.log(), run.world()), "{'status':'lost','time':110000,'level':2}"));
}

Hint hint_on(std::string_view rows, std::string_view inputs) {
  return set_up(rows, inputs).world().machine().hint();
}

TEST(MinesHint, NamesItsReasonWithItsNumbers) {
  const Hint cornered = hint_on("['.*.']", "[[1,'open',0]]");
  EXPECT_EQ(cornered.words.english(), "Mines: the ringed 1 has no other cells left for them.");
  EXPECT_TRUE(
      (cornered.targets == std::vector{Cell{1, 0}} && cornered.clues == std::vector{Cell{0, 0}}));
  EXPECT_EQ(hint_on("['.*.']", "[[1,'open',0],[2,'flag',1]]").words.english(),
            "Safe: every mine has been found.");

  const Hint overflow = hint_on("['*.*.','....']", "[[1,'open',4],[2,'open',5],[3,'open',6]]");
  EXPECT_EQ(overflow.words.english(),
            "Mines: the 2 needs 2 more, and the cells that it shares with the 1 can hold only 1.");
  EXPECT_EQ(overflow.clues.size(), 2);
  const Hint wrong = hint_on("['..*','...']", "[[1,'flag',1],[2,'open',3]]");
  EXPECT_TRUE(wrong.words.english().starts_with("A flag is wrong. Safe:")) << wrong.words.english();
  EXPECT_TRUE(hint_on("['*.','..']", "[[1,'open',2],[2,'open',3]]").targets.empty());
}

// The player also opens safe cells out of turn and sets wrong flags, as a lucky guesser would.
TEST(MinesHint, IsAlwaysRightAndLeadsToTheEnd) {
  std::set<std::string> openings;
  for (uint32_t seed = 0; seed < seed_count(4); ++seed) {
    cellcade::Run run = opened("mines/clear/size=3", seed);
    Rng rng(seed, Stream::Bots);
    while (!run.over()) {
      const Hint hint = run.world().machine().hint();
      ASSERT_FALSE(hint.targets.empty()) << seed;
      const bool says_mine = hint.words.english().starts_with("Mines:");
      openings.insert(hint.words.english().substr(0, 7));
      for (const Cell cell : hint.targets) {
        ASSERT_EQ(state(run).mines.has(cell), says_mine) << hint.words.english();
        if (says_mine || state(run).flags.has(cell)) act(run, kFlag, cell);
        if (!says_mine && !state(run).open.has(cell)) act(run, kOpen, cell);
      }
      const Cell stray = numbered_cell(rng.below(30 * 16), 30);
      if (rng.below(8) > 0 || state(run).mines.has(stray) || state(run).open.has(stray)) continue;
      act(run, rng.below(2) == 0 ? kFlag : kOpen, stray);
    }
    EXPECT_EQ(run.world().outcome(), Outcome::Won);
  }
  EXPECT_TRUE(openings.contains("A flag "));
}

}  // namespace
}  // namespace cellcade::testing
