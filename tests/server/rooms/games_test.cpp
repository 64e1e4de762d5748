// Matches and races: their steps, their interruptions and their endings.
#include "fixture.h"

namespace cellcade::server {
namespace {

// Ann and Bob have played for a second, and Cy watches.
class Match : public RoomsTest {
 protected:
  Match() { play({&ann, &bob}); }

  FakePage& ann = open("Ann");
  FakePage& bob = join("Bob");
  FakePage& cy = join("Cy");
};

TEST_F(Match, AStepGoesToAllButItsSenderWithTheTrueSeat) {
  const net::Step sent{2, 0, 1100, {1050, 3, 1}, 5100, 1000, 99};
  say(bob, sent);
  net::Step expected = sent;
  expected.seat = 1;
  for (const FakePage* page : {&ann, &cy}) {
    EXPECT_EQ(net::encode_from_server(page->inbox.back()), net::encode_from_server(expected));
  }
  EXPECT_EQ(bob.all<net::Step>().back().seat, 0);
}

TEST_F(Match, AWelcomeCarriesEachSeatsWholeLog) {
  step(ann, 1100, {1050, 3, 1});
  step(ann, 1200, {1150, 3, 0, 1150, 4, 1});
  const std::vector<net::Step> logs = join("Di").welcome().logs;
  ASSERT_EQ(logs.size(), 2U);
  EXPECT_EQ(logs[0].inputs, (std::vector{1050, 3, 1, 1150, 3, 0, 1150, 4, 1}));
  EXPECT_EQ(logs[0].through, 1200);
  EXPECT_EQ(logs[1].seat, 1);
  EXPECT_EQ(logs[1].through, 1000);
}

TEST_F(Match, WhatAWatcherSendsOrIsForAnotherRoundIsIgnored) {
  const size_t heard = ann.inbox.size();
  step(cy, 1100);
  say(cy, net::Pause{true});
  finish(cy, 5);
  say(bob, net::Step{.round = 1, .through = 1100});
  say(bob, net::Finish{.round = 1});
  say(ann, net::Choose{race()});
  ready(bob);
  EXPECT_EQ(ann.inbox.size(), heard);
  EXPECT_TRUE(ann.is_in() && bob.is_in() && cy.is_in());
}

TEST_F(Match, AStepThatDoesNotFollowIsRefusedAndNotKept) {
  const std::vector<std::pair<Tick, std::vector<int32_t>>> bad = {
      {999, {}},
      {1100, {1000, 0, 1}},
      {1100, {1101, 0, 1}},
      {1100, {1060, 0, 1, 1050, 0, 0}},
      {1100, {1050, 0}},
      {1100, {1050, 256, 1}},
      {1100, {1050, -1, 1}},
      {1100, {1050, 0, -1}},
      {1100, {1050, 0, 32768}},
      {4201, {}},  // The game began four seconds ago, and a clock may be a twentieth fast.
  };
  for (const auto& [through, inputs] : bad) {
    FakePage& again = join("Bob");
    EXPECT_EQ(again.welcome().logs.at(1).through, 1000);
    step(again, through, inputs);
    EXPECT_EQ(again.refusal(), Reason::Malformed) << through;
  }
  step(join("Bob"), 4200);
  EXPECT_EQ(ann.all<net::Step>().size(), 2U);
}

TEST_F(Match, ANumberThatTheOthersCouldNotReadIsNotPassedOn) {
  for (const char* start : {R"("step","round":2,"through":1100,"at")",
                            R"("step","round":2,"through":1100,"checksum")", R"("ping","sent")"}) {
    FakePage& again = join("Bob");
    rooms().receive(again, concat(R"({"type":)", start, R"(:"9000000000000000"})"), now);
    EXPECT_EQ(again.refusal(), Reason::Malformed);
  }
}

TEST_F(Match, EitherPlayerPausesAndEitherGoesOnWithACountdown) {
  say(ann, net::Pause{true});
  EXPECT_EQ(cy.game().paused_by, ann.me().id);
  wait(2 * limits.seat_kept);
  EXPECT_EQ(cy.game().starts_at, std::nullopt);
  say(bob, net::Pause{false});
  EXPECT_EQ(cy.game().paused_by, std::nullopt);
  EXPECT_EQ(cy.game().starts_at, now + net::kCountdownMs);
}

TEST_F(Match, ItWaitsForAPlayerWhoIsCutOff) {
  cut(bob);
  EXPECT_EQ(ann.game().starts_at, std::nullopt);
  EXPECT_EQ(ann.game().players.at(1).deadline, now + limits.seat_kept);
  wait(30 * kSecond);
  EXPECT_EQ(join("Bob").welcome().room.game.value_or(net::Game()).starts_at,
            now + net::kCountdownMs);
  EXPECT_EQ(ann.game().players.at(1).deadline, std::nullopt);
  EXPECT_EQ(ann.game().starts_at, now + net::kCountdownMs);
}

TEST_F(Match, ItCountsDownAgainForAPlayerWhoseOldConnectionWasStillOpen) {
  EXPECT_EQ(join("Bob").game().starts_at, now + net::kCountdownMs);
  EXPECT_EQ(ann.game().starts_at, now + net::kCountdownMs);
}

TEST_F(Match, ItDoesNotWaitForAWatcher) {
  const std::optional<int64_t> start = ann.game().starts_at;
  cut(cy);
  EXPECT_EQ(ann.game().starts_at, start);
}

TEST_F(Match, APlayerWhoStaysAwayForfeits) {
  say(bob, net::Profile{.name = "Bob", .hidden = true});
  wait(limits.seat_kept - 1);
  EXPECT_EQ(ann.game().ending, std::nullopt);
  wait(1);
  EXPECT_EQ(ann.game().ending, Ending::Forfeit);
  EXPECT_EQ(ann.game().players.at(1).state, PlayerState::Left);
  EXPECT_EQ(ann.wins(), "Ann:1 Bob:0 Cy:0");
}

TEST_F(Match, APlayerWhoLeavesForfeitsAtOnce) {
  say(ann, net::Leave());
  EXPECT_EQ(bob.game().ending, Ending::Forfeit);
  EXPECT_EQ(bob.wins(), "Bob:1 Cy:0");
  EXPECT_EQ(bob.seats(), "Bob:1 Cy:2");
  EXPECT_EQ(rooms().games_on(), 0);
}

TEST_F(Match, LeavingAfterTheRivalHasFinishedDoesNotUndoThatResult) {
  finish(ann, 1);
  say(bob, net::Leave());
  EXPECT_EQ(ann.game().ending, Ending::Finished);
  EXPECT_EQ(ann.wins(), "Ann:1 Cy:0");
}

TEST_F(Match, TheTallyCountsEachWinOnceAndNoDraw) {
  std::vector<int64_t> seeds;
  for (const auto& [anns, bobs] : {std::pair{1, 0}, {0, 0}, {0, 1}, {1, 1}, {1, 0}}) {
    seeds.push_back(ann.game().seed);
    finish(ann, anns);
    EXPECT_EQ(cy.game().ending, std::nullopt);
    finish(bob, bobs);
    EXPECT_EQ(cy.game().ending, Ending::Finished);
    finish(bob, 9);
    play({&ann, &bob});
  }
  EXPECT_EQ(cy.wins(), "Ann:2 Bob:1 Cy:0");
  EXPECT_LT(std::ranges::count(seeds, seeds[0]), size_of(seeds));
}

TEST_F(Match, ANewChoiceClearsTheGameAndKeepsTheTally) {
  finish(ann, 1);
  finish(bob, 0);
  say(ann, net::Choose{race()});
  EXPECT_FALSE(cy.room.game);
  EXPECT_EQ(cy.wins(), "Ann:1 Bob:0 Cy:0");
}

TEST_F(Match, DifferentFinalChecksumsAreADesync) {
  finish(ann, 1, 7);
  finish(bob, 0, 8);
  EXPECT_EQ(cy.game().ending, Ending::Desync);
  EXPECT_EQ(cy.wins(), "Ann:0 Bob:0 Cy:0");
}

TEST_F(Match, OneReportOfADesyncEndsIt) {
  say(ann, net::Finish{.round = 2, .merit = 1, .desync = true});
  EXPECT_EQ(bob.game().ending, Ending::Desync);
  step(bob, 1100);
  EXPECT_TRUE(bob.is_in());
}

using Games = RoomsTest;

TEST_F(Games, LeavingDuringTheFirstCountdownGivesNoWin) {
  FakePage& ann = open("Ann");
  FakePage& bob = join("Bob");
  ready(ann);
  ready(bob);
  say(bob, net::Leave());
  EXPECT_EQ(ann.game().ending, Ending::Forfeit);
  EXPECT_EQ(ann.wins(), "Ann:0");
}

TEST_F(Games, AFasterGameMayRunFurther) {
  FakePage& ann = open("Ann", match(200));
  FakePage& bob = join("Bob");
  play({&ann, &bob});
  step(ann, 8400);
  step(bob, 8401);
  EXPECT_TRUE(ann.is_in());
  EXPECT_EQ(bob.refusal(), Reason::Malformed);
}

TEST_F(Games, AGameEndsWhenItsLogIsFull) {
  limits.inputs_per_game = 3;
  FakePage& ann = open("Ann");
  FakePage& bob = join("Bob");
  play({&ann, &bob});
  step(ann, 1100, {1050, 0, 1, 1060, 0, 0});
  EXPECT_EQ(ann.game().ending, std::nullopt);
  step(bob, 1100, {1050, 0, 1});
  EXPECT_EQ(ann.game().ending, Ending::Limit);
  EXPECT_EQ(ann.wins(), "Ann:0 Bob:0");
}

TEST_F(Games, ARaceHasEightSeats) {
  FakePage& host = open("0", race());
  for (int32_t name = 1; name <= 8; ++name) join(concat(name));
  EXPECT_EQ(host.seats(), "0:1 1:2 2:3 3:4 4:5 5:6 6:7 7:8 8:0");
}

class Race : public RoomsTest {
 protected:
  Race() { play({&ann, &bob, &cy}); }

  FakePage& ann = open("Ann", race());
  FakePage& bob = join("Bob");
  FakePage& cy = join("Cy");
};

TEST_F(Race, TheHighestMeritWinsWhateverTheChecksums) {
  finish(ann, 10, 1);
  say(bob, net::Finish{.round = 2, .merit = 30, .checksum = 2, .desync = true});
  EXPECT_EQ(ann.game().ending, std::nullopt);
  finish(cy, 20, 3);
  EXPECT_EQ(ann.game().ending, Ending::Finished);
  EXPECT_EQ(ann.wins(), "Ann:0 Bob:1 Cy:0");
}

TEST_F(Race, ItStopsForNobody) {
  const std::optional<int64_t> start = ann.game().starts_at;
  say(ann, net::Pause{true});
  cut(bob);
  say(cy, net::Leave());
  EXPECT_EQ(ann.game().starts_at, start);
  EXPECT_EQ(ann.game().paused_by, std::nullopt);
  EXPECT_EQ(ann.game().ending, std::nullopt);
}

TEST_F(Race, ItEndsWhenTheLastRacerHasBeenAwayTooLong) {
  finish(ann, 10);
  finish(bob, 5);
  cut(cy);
  wait(limits.seat_kept);
  EXPECT_EQ(ann.game().ending, Ending::Finished);
  EXPECT_EQ(ann.wins(), "Ann:1 Bob:0 Cy:0");
}

TEST_F(Race, ALatecomerWatchesAndHasASeatInTheNext) {
  FakePage& di = join("Di");
  EXPECT_EQ(di.welcome().logs.size(), 3U);
  EXPECT_EQ(di.me().seat, 4);
  for (FakePage* page : {&ann, &bob, &cy}) finish(*page, 0);
  play({&ann, &bob, &cy, &di});
  EXPECT_EQ(ann.game().players.size(), 4U);
}

}  // namespace
}  // namespace cellcade::server
