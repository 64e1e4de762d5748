// The rules of Five, its puzzles and its computer.
#include "games/five/five.h"

#include "support/support.h"

namespace cellcade::testing {
namespace {

using five::Stone;

const five::State& state_in(const cellcade::Run& run) {
  return state_of<five::Five>(run.world().machine());
}

// Whether a stone here would be in a line of five. It counts cell by cell, with none of the game's
// patterns.
bool would_make_five(const five::Board& board, int32_t spot, five::Stone stone) {
  if (board[spot] != five::Stone::None) return false;
  for (const Cell way : {Cell{1, 0}, Cell{0, 1}, Cell{1, 1}, Cell{1, -1}}) {
    int32_t length = 1;
    for (const Cell step : {way, -way}) {
      Cell next = numbered_cell(spot, 15) + step;
      for (; inside(next, 15, 15) && board[cell_number(next, 15)] == stone; next = next + step)
        ++length;
    }
    if (length >= 5) return true;
  }
  return false;
}

std::vector<int32_t> fives_of(const five::Board& board, five::Stone stone) {
  std::vector<int32_t> spots;
  for (int32_t spot = 0; spot < five::kCells; ++spot) {
    if (would_make_five(board, spot, stone)) spots.push_back(spot);
  }
  return spots;
}

std::string for_two(std::string_view rows, std::string_view inputs) {
  return concat("{'game':'gomoku','options':{'players':2},'setup':{'board':", rows,
                "},'inputs':", inputs, "}");
}

void place(cellcade::Run& run, int32_t spot, uint8_t seat = 0) {
  run.submit({run.time() + 1, seat, five::kPlace, static_cast<int16_t>(spot)});
}

TEST(Five, FiveOrMoreInAnyDirectionWinAndNoLineWrapsRound) {
  for (const auto& [rows, spot] : {std::pair{"['XXXX.','OOOO.']", 4},
                                   {"['XXX.XX','OOO.OO']", 3},
                                   {"['XO','XO','XO','XO']", 60},
                                   {"['XOOOO','.X','..X','...X']", 64},
                                   {"['OOOOX','...X','..X','.X']", 60}}) {
    EXPECT_TRUE(
        plays_to(for_two(rows, concat("[[1,'place',", spot, "]]")), "{'status':'won','winner':1}"))
        << rows;
  }
  EXPECT_TRUE(plays_to(for_two("['OO.OO.......XXX','X']", "[[1,'place',16]]"),
                       "{'status':'playing','turn':2}"));
}

TEST(Five, TheSeatWithFewerStonesMovesAndNobodyMovesOutOfTurnOrOnAStone) {
  EXPECT_TRUE(
      plays_to(for_two("['X']", "[[1,'place',5],[2,'2:place',0]]"), "{'turn':2,'last':null}"));
  EXPECT_TRUE(
      plays_to(for_two("['XXXX.X','OOOO']", "[[1,'2:place',19]]"), "{'status':'lost','winner':2}"));
  EXPECT_TRUE(plays_to(for_two("['OO']", "[]"), "{'turn':1}"));
}

TEST(Five, AFullBoardIsADraw) {
  std::string rows;
  for (int32_t y = 0; y < 15; ++y) {
    rows += y == 0 ? "['" : "','";
    for (int32_t x = 0; x < 15; ++x) rows += x + y == 0 ? '.' : (x / 2 + y) % 2 == 0 ? 'X' : 'O';
  }
  const cellcade::Run run = play(*scenario_from(for_two(rows + "']", "[[1,'place',0]]")));
  EXPECT_EQ(run.world().outcome(), Outcome::Drawn);
}

TEST(Five, ABadSetupIsRefusedWithItsCause) {
  EXPECT_NE(refusal(for_two("['.','XXXXX']", "[]")).find("five in a row already"),
            std::string::npos);
  EXPECT_NE(refusal(for_two("['X.B']", "[]")).find("column 3"), std::string::npos);
}

TEST(Five, ARematchGivesTheFirstMoveToTheOtherSeatAndIsRanked) {
  const Plan second = plan_at("five/match").for_rematch();
  EXPECT_EQ(World(second).status().turn, 1);
  EXPECT_TRUE(second.standard() && second.for_rematch() == plan_at("five/match"));
}

TEST(Five, UndoTakesBackTheComputersAnswerTooAndItThenPlaysTheSame) {
  cellcade::Run run(plan_at("five/match/strength=4", 2));
  std::optional<five::Board> first_time;
  for (int32_t time = 0; time < 2; ++time) {
    run.seat_opponent();
    place(run, five::kCentre);
    EXPECT_FALSE(run.resting());
    run.advance_to(run.time() + 3 * kSecond);
    EXPECT_TRUE(run.resting() && state_in(run).placed[1] == 1);
    EXPECT_EQ(first_time.value_or(state_in(run).board), state_in(run).board);
    first_time = state_in(run).board;
    ASSERT_TRUE(run.undo());
    EXPECT_EQ(state_in(run).board, five::Board());
  }
}

TEST(Position, KnowsEveryFiveAndIsTheSameAfterATakeBack) {
  Rng rng(1, Stream::Bots);
  five::Board board{};
  five::Position kept(board);
  for (int32_t move = 0; move < 200; ++move) {
    const auto spot = static_cast<five::Spot>(rng.below(five::kCells));
    const auto seat = static_cast<uint8_t>(rng.below(2));
    if (!kept.is_free(spot)) continue;
    kept.put(spot, 1 - seat);
    kept.take_back(spot, 1 - seat);
    kept.put(spot, seat);
    board[spot] = five::stone_of(seat);
    const five::Position fresh(board);
    for (five::Spot other = 0; other < five::kCells; ++other) {
      ASSERT_EQ(kept.weight(other, seat), fresh.weight(other, seat));
      if (kept.is_free(other)) {
        ASSERT_EQ(kept.weight(other, seat), five::prospect_at(board, other, seat).weight);
      }
      ASSERT_EQ(kept.threat(other, seat) == five::Threat::Five,
                would_make_five(board, other, board[spot]));
    }
  }
}

// The game's search only proposes Black's moves. White then tries every free cell, and the plain
// count above says who has won.
bool wins_against_everything(five::Board& board, int32_t stones) {
  if (!fives_of(board, Stone::Black).empty()) return stones >= 1;
  const auto win = five::find_forced_win(five::Position(board), 0, 0, stones);
  if (!win || board[win->first] != Stone::None) return false;
  board[win->first] = Stone::Black;
  const std::vector<int32_t> threats = fives_of(board, Stone::Black);
  bool wins = fives_of(board, Stone::White).empty() && stones >= 2;
  for (int32_t reply = 0; reply < five::kCells && wins; ++reply) {
    // Any reply but a block loses to the five at once.
    if (board[reply] != Stone::None || (!threats.empty() && reply != threats[0])) continue;
    board[reply] = Stone::White;
    wins = wins_against_everything(board, stones - 1);
    board[reply] = Stone::None;
  }
  board[win->first] = Stone::None;
  return wins;
}

TEST(Puzzles, EachIsAForcedWinAgainstEveryReplyAndNeedsAllItsStones) {
  for (int32_t level = 1; level <= five::kPuzzles; ++level) {
    five::State state = state_in(cellcade::Run(plan_at(concat("five/puzzles/level=", level))));
    const auto win = five::find_forced_win(five::Position(state.board), 0, 0, five::kLongestPuzzle);
    EXPECT_EQ(win.value_or(five::ForcedWin()).stones, state.stones_allowed) << level;
    // The long ones have millions of lines.
    if (level > static_cast<int32_t>(seed_count(7, 24))) continue;
    EXPECT_TRUE(wins_against_everything(state.board, state.stones_allowed)) << level;
  }
}

TEST(Puzzles, TheHintSolvesEachAndAnyOtherThreatIsRefuted) {
  for (int32_t level = 1; level <= five::kPuzzles; ++level) {
    cellcade::Run run(plan_at(concat("five/puzzles/level=", level)));
    const auto move = [&](int32_t spot) {
      place(run, spot);
      while (!run.over() && state_in(run).turn != 0) run.advance_to(run.time() + 100);
    };
    const int32_t right = five::spot_at(run.world().machine().hint().targets.at(0));
    const five::Position start(state_in(run).board);
    for (five::Spot wrong = 0; wrong < five::kCells; ++wrong) {
      if (wrong == right || start.threat(wrong, 0) < five::Threat::Four) continue;
      move(wrong);
      EXPECT_TRUE(run.over() || run.world().machine().hint().targets.empty())
          << level << " " << int{wrong};
      run.undo();
    }
    while (!run.over()) move(five::spot_at(run.world().machine().hint().targets.at(0)));
    EXPECT_EQ(run.world().outcome(), Outcome::Won) << level;
  }
}

TEST(Puzzles, OneIsLostWhenItsStonesRunOut) {
  EXPECT_TRUE(
      plays_to("{'game':'five','mode':'puzzles','inputs':[[1,'place',224],[2000,'place',222]]}",
               "{'status':'lost','stonesLeft':0}"));
}

// Each move of the stronger seat is checked as it is made.
bool beats_the_one_below(int32_t strength, uint32_t seed) {
  const auto seat = static_cast<uint8_t>(seed % 2);
  cellcade::Run run(plan_at("five/match", seed));
  run.seat_bot({seat, strength, seed});
  run.seat_bot({static_cast<uint8_t>(1 - seat), strength - 1, seed});
  while (!run.over()) {
    const five::State before = state_in(run);
    const Tick asked_at = run.time();
    while (state_in(run).turn == before.turn) run.advance_to(run.time() + 10);
    EXPECT_LE(run.time() - asked_at, 2 * kSecond);
    if (before.turn != seat) continue;
    std::vector<int32_t> forced = fives_of(before.board, five::stone_of(seat));
    if (forced.empty()) forced = fives_of(before.board, five::stone_of(1 - seat));
    EXPECT_TRUE(forced.empty() || std::ranges::count(forced, state_in(run).last.value_or(0)) == 1);
  }
  return run.world().winner() == seat;
}

TEST(Computer, EachStrengthBeatsTheOneBelowWithinTwoSecondsAMoveAndMissesNoFour) {
  for (int32_t strength = 2; strength <= 5; ++strength) {
    const uint32_t games = seed_count(strength == 5 ? 2 : 10);
    uint32_t wins = 0;
    for (uint32_t seed = 0; seed < games; ++seed)
      wins += beats_the_one_below(strength, seed) ? 1 : 0;
    EXPECT_GE(10 * wins, 7 * games) << strength;
  }
}

// This beginner only lays stones in a row, and starts another row when that is blocked.
TEST(Computer, TheGentlestLosesToABeginnerAndTheFiercestDoesNot) {
  const auto beginner_wins = [](int32_t strength, uint32_t seed) {
    cellcade::Run run(plan_at(concat("five/match/strength=", strength), seed));
    run.seat_opponent();
    for (int32_t spot = 7 * 15 + 5; !run.over(); spot = (spot + 1) % five::kCells) {
      if (state_in(run).board[spot] != Stone::None) continue;
      place(run, spot);
      run.advance_to(run.time() + 2 * kSecond);
    }
    return run.world().outcome() == Outcome::Won;
  };
  int32_t wins = 0;
  for (uint32_t seed = 0; seed < 20; ++seed) wins += beginner_wins(1, seed) ? 1 : 0;
  EXPECT_GE(wins, 10);
  EXPECT_FALSE(beginner_wins(5, 1));
}

TEST(Computer, AnswersALoneStoneFromCloseByAtEveryStrength) {
  for (uint32_t seed = 0; seed < 20; ++seed) {
    cellcade::Run run(plan_at(concat("five/match/strength=", 1 + seed % 3), seed));
    run.seat_opponent();
    place(run, five::kCentre);
    run.advance_to(2 * kSecond);
    EXPECT_LE(squared_length(five::cell_of(state_in(run).last.value_or(0)) - Cell{7, 7}), 18);
  }
}

}  // namespace
}  // namespace cellcade::testing
