// Sprint lengths, matches of several rounds, and the rules of the custom mode.
#include "games/blocks/game.h"
#include "run/medals.h"
#include "run/table.h"
#include "run/timeline.h"

namespace cellcade::testing {
namespace {

using namespace blocks;

void fill_well(cellcade::Run& run, uint8_t seat) {
  while (!player_in(run, seat).topped_out) tap(run, kHard, seat);
}

TEST(SprintLengths, EachHasItsGoalItsTableAndItsMedals) {
  for (const int32_t lines : {20, 40, 100}) {
    cellcade::Run run = blocks_run("sprint", concat("'options':{'lines':", lines, "}"));
    EXPECT_EQ(table_of(run.plan()),
              lines == 40 ? "blocks/sprint" : concat("blocks/sprint/lines=", lines));
    run.seat_bot({});
    run.advance_to(10 * kMinute);
    EXPECT_TRUE(run.ranked() && run.world().outcome() == Outcome::Won);
    EXPECT_NEAR(player_in(run).lines, lines + 1.5, 1.5);
  }
  EXPECT_EQ(medal_for_result(plan_at("blocks/sprint/lines=20"), kMinute), Medal::Silver);
  EXPECT_EQ(medal_for_result(plan_at("blocks/sprint/lines=100"), 2 * kMinute), Medal::Platinum);
  EXPECT_EQ(refusal("{'game':'blocks','mode':'sprint','options':{'lines':30}}"),
            "options.lines: \"30\" is not one of 20, 40, 100");
  Plan odd = plan_at("blocks/sprint");
  odd.setup.rules[kGoalLines] = 30;
  EXPECT_FALSE(odd.standard());
}

TEST(Rounds, AFullWellLosesARoundAndBothStartAfreshWithTheSamePieces) {
  cellcade::Run run(plan_at("blocks/versus/players=2/wins=3", 5));
  const std::string first_pieces = player_in(run).dealer.preview(5);
  run.advance_to(100);
  tap(run, kHold, 0);
  fill_well(run, 1);
  run.advance_to(3100);
  EXPECT_TRUE(state_in(run).between_rounds() && !run.over());
  EXPECT_EQ(player_in(run, 0).rounds_won, 1);
  tap(run, kHard, 0);
  run.advance_to(3101);
  EXPECT_FALSE(state_in(run).between_rounds());
  for (const int32_t seat : {0, 1}) {
    EXPECT_TRUE(player_in(run, seat).well.stack_rows().empty());
    EXPECT_EQ(player_in(run, seat).hold, Kind::None);
  }
  EXPECT_EQ(player_in(run, 0).tally.pieces, 0);
  EXPECT_EQ(player_in(run, 0).dealer.preview(5), player_in(run, 1).dealer.preview(5));
  EXPECT_NE(player_in(run, 0).dealer.preview(5), first_pieces);
}

TEST(Rounds, ADrawnRoundCountsForNobodyAndTheMatchEndsAtTheThirdWin) {
  cellcade::Run run(plan_at("blocks/versus/players=2/wins=3"));
  for (const std::string_view losers : {"01", "0", "1", "0", "1", "0"}) {
    ASSERT_FALSE(run.over());
    for (const char seat : losers) fill_well(run, static_cast<uint8_t>(seat - '0'));
    run.advance_to(run.time() + 4 * kSecond);
  }
  EXPECT_EQ(run.world().winner(), 1);
  EXPECT_EQ(player_in(run, 0).rounds_won, 2);
  EXPECT_EQ(player_in(run, 1).rounds_won, 3);
  EXPECT_FALSE(Timeline(*decode_replay(catalog(), encode_replay(run.replay()))).verify());
}

TEST(Rounds, DrawsStretchAMatchByTwoRoundsAndThenTheLeaderWins) {
  cellcade::Run idle(plan_at("blocks/versus/players=2/wins=3"));
  cellcade::Run led(plan_at("blocks/versus/players=2/wins=3"));
  fill_well(led, 0);
  for (cellcade::Run* run : {&idle, &led}) {
    run->advance_to(30 * kMinute);
    EXPECT_EQ(state_in(*run).round + 1, 7);
    EXPECT_STREQ(run->world().status().verdict.english, "No rounds are left");
  }
  EXPECT_EQ(idle.world().outcome(), Outcome::Drawn);
  EXPECT_EQ(led.world().winner(), 1);
}

TEST(Rounds, AKeyThatChangesDuringTheBreakIsRightAfterIt) {
  cellcade::Run run(plan_at("blocks/versus/players=2/wins=3"));
  run.submit({1, 1, kLeft, 1});
  fill_well(run, 1);
  run.submit({1000, 1, kLeft, 0});
  run.submit({2000, 0, kRight, 1});
  run.advance_to(3300);
  const auto columns = [&](int32_t seat) { return bounds_of(player_in(run, seat).piece.cells()); };
  EXPECT_EQ(columns(0).corner.x + columns(0).size.x, 10);
  EXPECT_GE(columns(1).corner.x, 3);
}

TEST(Rounds, TheComputerPlaysEveryRoundAndBothHaveAnAttackRate) {
  cellcade::Run run(plan_at("blocks/versus/strength=1/wins=3", 2));
  run.seat_opponent();
  run.seat_bot({0, 5});
  run.advance_to(10 * kMinute);
  EXPECT_EQ(run.world().winner(), 0);
  const Status status = run.world().status();
  EXPECT_EQ(status.figure("wins")->value, 3);
  for (const auto& [id, seat] : {std::pair{"attackRate", 0}, {"rivalAttackRate", 1}}) {
    EXPECT_NEAR(status.figure(id)->value, 6e6 * player_in(run, seat).tally.attack / run.time(), 1);
  }
  EXPECT_GT(player_in(run, 1).tally.pieces, run.time() / (6 * kSecond));
}

Well mirrored(const Well& well) {
  Well mirror = well;
  for (int32_t cell = 0; cell < 200; ++cell) {
    mirror.set({9 - cell % 10, cell / 10}, well.at({cell % 10, cell / 10}));
  }
  return mirror;
}

// How many turns of an I in random wells come out otherwise than their mirror images do.
int32_t lopsided_turns(Turning turning) {
  Rng rng(1, Stream::Field);
  int32_t lopsided = 0;
  for (int32_t trial = 0; trial < 3000; ++trial) {
    Well well(10, 20, 20);
    for (int32_t i = 0; i < 50; ++i) well.set({rng.below(10), rng.below(20)}, Kind::Filler);
    const Piece piece{Kind::I, turning, static_cast<uint8_t>(rng.below(4)), {rng.below(10) - 2, 8}};
    if (!well.fits(piece)) continue;
    const Piece image{
        Kind::I, turning, static_cast<uint8_t>((4 - piece.turns) % 4), {6 - piece.at.x, 8}};
    const std::optional<Turn> turn = try_turn(well, piece, 1);
    const std::optional<Turn> other = try_turn(mirrored(well), image, -1);
    const bool alike = turn && other
                           ? other->piece.at == Cell{6 - turn->piece.at.x, turn->piece.at.y}
                           : !turn && !other;
    lopsided += alike ? 0 : 1;
  }
  return lopsided;
}

TEST(Custom, SymmetricKicksAreTheSameToBothSidesAndTheUsualOnesAreNot) {
  EXPECT_EQ(lopsided_turns(Turning::Symmetric), 0);
  EXPECT_GT(lopsided_turns(Turning::Super), 20);
  EXPECT_EQ(player_in(blocks_run("custom", "'options':{'symmetric':'on'}")).piece.turning,
            Turning::Symmetric);
}

TEST(Custom, IsNeverRankedAndPlaysByItsOptions) {
  const auto custom = [](std::string_view options, std::string_view rest = "") {
    return concat("{'game':'blocks','mode':'custom','options':{", options, "}", rest, "}");
  };
  EXPECT_TRUE(plays_to(custom("", ",'until':60000"), "{'ranked':false,'marks':[],'pieces':0}"));
  EXPECT_TRUE(
      plays_to(custom("'gravity':1,'level':30,'lock':100", ",'until':350"), "{'pieces':3}"));
  EXPECT_TRUE(
      plays_to(custom("'previews':2,'nohold':1", ",'setup':{'queue':'TIOS'},'inputs':[[1,'hold']]"),
               "{'next':'IO','hold':null}"));
  EXPECT_TRUE(plays_to(custom("'limit':10000", ",'until':60000"), "{'status':'won','time':10000}"));
  EXPECT_TRUE(plays_to(custom("'garbage':7"), "{'toDig':7}"));
  EXPECT_EQ(player_in(blocks_run("custom", "'options':{'garbage':50,'rows':6}")).well.stack_top(),
            2);
  EXPECT_TRUE(
      plays_to(custom("'columns':12,'lines':1",
                      ",'setup':{'queue':'I','board':['####....####']},'inputs':[[1,'hard']]"),
               "{'status':'won','lines':1}"));
  Dealer dealer = player_in(blocks_run("custom", "'options':{'nobags':1}")).dealer;
  std::array<int32_t, kKinds> counts{};
  for (int32_t piece = 0; piece < 700; ++piece) ++counts[static_cast<size_t>(dealer.deal())];
  EXPECT_GT(std::ranges::max(counts) - std::ranges::min(counts), 2);
}

}  // namespace
}  // namespace cellcade::testing
