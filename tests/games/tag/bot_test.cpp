#include "smooth.h"

namespace cellcade::testing {
namespace {

using tag::kComputer;
using tag::kPlayer;

Outcome result_of(uint32_t seed, BotRole first, int32_t strength) {
  cellcade::Run run(tag_plan("match", seed, 1 + static_cast<int32_t>(seed * 3) % kArenas));
  first.seed = seed;
  run.seat_bot(first);
  run.seat_bot({1, strength, seed});
  run.advance_to(kHour);
  return run.world().outcome();
}

int32_t wins_of(BotRole first, int32_t strength) {
  int32_t wins = 0;
  const uint32_t games = seed_count(3, 40);
  for (uint32_t seed = 0; seed < games; ++seed) {
    wins += result_of(seed, first, strength) == Outcome::Won ? 1 : 0;
  }
  return 100 * wins / static_cast<int32_t>(games);
}

TEST(TagBot, EachStrengthBeatsTheOneBelow) {
  EXPECT_GE(wins_of({.strength = 2}, 1), 70);
  EXPECT_GE(wins_of({.strength = 3}, 2), 70);
}

TEST(TagBot, AHandicappedOneBeatsTheEasiestAndNotTheHardest) {
  constexpr BotRole kPerson{.reaction_ms = 250, .error_percent = 15};
  EXPECT_GE(wins_of(kPerson, 1), 90);
  EXPECT_LE(wins_of(kPerson, 3), 10);
}

TEST(TagBot, FindsItsWayOutOfAPocketAndRoundAWall) {
  for (const int32_t strength : {0, 1, 2, 3}) {
    cellcade::Run run(
        with_board(tag_plan("match", 0), {".......", ".###.#.", ".#C#.#P", ".#.#.##", "......."}));
    run.seat_bot({1, strength});
    run.advance_to(6 * kSecond);
    EXPECT_EQ(tag_state(run).sprinters[kComputer].tags, 1) << strength;
  }
}

// A chaser that aims ahead could be sent from one end of a wall to the other for ever.
TEST(TagBot, IsNotHeldOffByFeintsBehindAWall) {
  for (const int32_t strength : {1, 2, 3}) {
    for (const Tick period : {120, 200, 300, 450, 600, 750}) {
      cellcade::Run run(
          with_board(tag_plan("match", 0),
                     {"...........", ".....C.....", "..#######..", "....P......", "..........."}));
      run.seat_bot({1, strength});
      for (Tick at = 1; at < 10 * kSecond; at += period) {
        run.submit({at, 0, tag::kRight, static_cast<int16_t>(1 - at / period % 2)});
        run.submit({at, 0, tag::kLeft, static_cast<int16_t>(at / period % 2)});
      }
      EXPECT_GT(tag_state(run).sprinters[kComputer].tags, 0) << strength << " at " << period;
    }
  }
}

tag::Move decision(const tag::State& state, bool cuts_off) {
  const tag::Self self{mover_of(state, kComputer), 0, cuts_off};
  return std::make_unique<tag::Tactics>()->decide(state.field, self, look(state, kComputer, 0), 0);
}

TEST(TagBot, CutsThePlayerOff) {
  tag::State state = tag::Tag::start(
      with_board(tag_plan("match", 0), {".....C.....", ".#########.", "....P......"}).setup);
  state.sprinters[kPlayer].body.heading = {1, 0};
  EXPECT_EQ(decision(state, false).heading, (Cell{-1, 0}));
  EXPECT_EQ(decision(state, true).heading, (Cell{1, 0}));
}

TEST(TagBot, FleesToOpenGroundRatherThanALongerDeadEnd) {
  tag::State state =
      tag::Tag::start(with_board(tag_plan("match", 0),
                                 {"#########.###.....", "#########.###.....", ".........C........",
                                  "#########.###.....", "#########.###.....", "#########P########"})
                          .setup);
  state.it = kPlayer;
  EXPECT_EQ(decision(state, true).heading, (Cell{1, 0}));
}

TEST(TagBot, CollectsSparksInEveryArena) {
  for (int32_t arena = 1; arena <= kArenas; ++arena) {
    cellcade::Run run(tag_plan("survival", 1, arena));
    run.seat_bot({});
    run.advance_to(25 * kSecond);
    EXPECT_FALSE(run.over()) << arena;
    EXPECT_GE(tag_state(run).survival.collected, 8) << arena;
  }
}

TEST(TagBot, InTheCgaGameItGetsRidOfTheTagAndKeepsTheLead) {
  cellcade::Run run(tag_plan("cga", 0));
  while (tag_state(run).it == kComputer) run.advance_to(run.time() + 1);
  run.seat_bot({});
  run.advance_to(40 * kSecond);
  EXPECT_GE(run.world().status().score, 30);
}

}  // namespace
}  // namespace cellcade::testing
