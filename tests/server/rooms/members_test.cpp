// Who is in a room, who has a seat, and when a game starts.
#include "fixture.h"

namespace cellcade::server {
namespace {

using Members = RoomsTest;

TEST_F(Members, TheWelcomeComesFirstAndTheOthersAreTold) {
  FakePage& ann = open("Ann");
  FakePage& bob = join("Bob");
  EXPECT_TRUE(std::holds_alternative<net::Welcome>(bob.inbox.at(0)));
  EXPECT_EQ(bob.welcome().now, now);
  EXPECT_EQ(bob.welcome().room.choice.plan, "duel");
  EXPECT_TRUE(bob.welcome().logs.empty());
  EXPECT_EQ(bob.me().name, "Bob");
  EXPECT_EQ(ann.seats(), "Ann:1 Bob:2");
}

TEST_F(Members, ACodeMayBeTypedLoosely) {
  open("Ann");
  EXPECT_EQ(arrive("Bob", {.code = "abcd-efgh"}).seats(), "Ann:1 Bob:2");
}

TEST_F(Members, RoomsHearNothingOfEachOther) {
  FakePage& ann = open("Ann");
  EXPECT_EQ(arrive("Bob", {match(), kOtherCode}).seats(), "Bob:1");
  EXPECT_EQ(ann.seats(), "Ann:1");
  EXPECT_EQ(rooms().room_count(), 2);
}

TEST_F(Members, NobodyIsSentASecret) {
  FakePage& ann = open("Ann");
  FakePage& bob = join("Bob");
  play({&ann, &bob});
  for (const net::FromServer& message : bob.inbox) {
    EXPECT_EQ(net::encode_from_server(message).find("secret"), std::string::npos);
  }
}

TEST_F(Members, ANameIsOneShortLine) {
  FakePage& ann = open(" A\nn\x7Fn\t");
  EXPECT_EQ(ann.me().name, "Ann");
  say(ann, net::Profile{std::string(63, 'a') + "é and more"});
  EXPECT_EQ(ann.me().name, std::string(63, 'a'));
}

TEST_F(Members, APingIsAnsweredToItsSenderAlone) {
  FakePage& ann = open("Ann");
  FakePage& bob = join("Bob");
  say(ann, net::Ping{42});
  EXPECT_EQ(ann.all<net::Pong>().at(0).sent, 42);
  EXPECT_EQ(ann.all<net::Pong>().at(0).now, now);
  EXPECT_TRUE(bob.all<net::Pong>().empty());
}

TEST_F(Members, SeatsGoToTheFirstWhoWantThem) {
  FakePage& ann = open("Ann");
  join("Bob");
  join("Cy");
  EXPECT_EQ(ann.seats(), "Ann:1 Bob:2 Cy:0");
  say(ann, net::Profile{.name = "Ann", .watching = true});
  EXPECT_EQ(ann.seats(), "Ann:0 Bob:1 Cy:2");
  say(ann, net::Profile{.name = "Ann"});
  EXPECT_EQ(ann.seats(), "Ann:1 Bob:2 Cy:0");
}

TEST_F(Members, OnlyTheHostChoosesAndThatUnreadiesAll) {
  FakePage& ann = open("Ann");
  FakePage& bob = join("Bob");
  join("Cy");
  ready(bob);
  say(bob, net::Choose{race()});
  EXPECT_EQ(bob.room.choice.plan, "duel");
  EXPECT_TRUE(bob.me().ready);
  say(ann, net::Choose{race()});
  EXPECT_EQ(bob.room.choice.plan, "sprint");
  EXPECT_EQ(bob.room.round, 2);
  EXPECT_FALSE(bob.me().ready);
  EXPECT_EQ(bob.seats(), "Ann:1 Bob:2 Cy:3");
}

TEST_F(Members, WhenTheHostLeavesTheNextIsHost) {
  FakePage& ann = open("Ann");
  FakePage& bob = join("Bob");
  say(ann, net::Leave());
  EXPECT_TRUE(ann.closed);
  EXPECT_EQ(ann.refusal(), std::nullopt);
  say(bob, net::Choose{race()});
  EXPECT_EQ(bob.seats(), "Bob:1");
  EXPECT_EQ(bob.room.choice.plan, "sprint");
}

TEST_F(Members, AHostWhoHasLostTheSeatNoLongerKeepsTheOthersFromChoosing) {
  FakePage& ann = open("Ann");
  FakePage& bob = join("Bob");
  cut(ann);
  wait(44 * kSecond);
  say(bob, net::Choose{race()});
  EXPECT_EQ(bob.room.choice.plan, "duel");
  wait(2 * kSecond);
  say(bob, net::Choose{race()});
  EXPECT_EQ(bob.room.choice.plan, "sprint");
}

TEST_F(Members, AGameStartsWhenEverySeatIsReady) {
  FakePage& ann = open("Ann");
  ready(ann);
  EXPECT_FALSE(ann.room.game);
  FakePage& bob = join("Bob");
  FakePage& cy = join("Cy");
  ready(cy);
  EXPECT_FALSE(cy.me().ready);
  ready(bob);
  EXPECT_EQ(cy.game().round, 2);
  EXPECT_EQ(cy.game().starts_at, now + net::kCountdownMs);
  EXPECT_EQ(cy.game().seed, ann.game().seed);
  ASSERT_EQ(cy.game().players.size(), 2U);
  EXPECT_EQ(cy.game().players[1].id, bob.me().id);
  EXPECT_FALSE(ann.me().ready);
  EXPECT_EQ(rooms().games_on(), 1);
}

TEST_F(Members, ReadinessCanBeTakenBackAndIsForOneRound) {
  FakePage& ann = open("Ann");
  FakePage& bob = join("Bob");
  ready(ann);
  say(ann, net::Ready{1, false});
  ready(bob);
  EXPECT_FALSE(ann.room.game);
  say(ann, net::Choose{match(50)});
  say(bob, net::Ready{1, true});
  EXPECT_FALSE(bob.me().ready);
}

TEST_F(Members, AGameWaitsForAReadyMemberWhoIsAway) {
  FakePage& ann = open("Ann");
  FakePage& bob = join("Bob");
  ready(ann);
  say(ann, net::Profile{.name = "Ann", .hidden = true});
  ready(bob);
  EXPECT_FALSE(bob.room.game);
  say(ann, net::Profile{.name = "Ann"});
  EXPECT_TRUE(bob.room.game);
}

TEST_F(Members, ASilentPageIsAwayUntilItSpeaks) {
  FakePage& ann = open("Ann");
  FakePage& bob = join("Bob");
  bob.pings = false;
  wait(limits.silence - 1);
  EXPECT_FALSE(ann.room.members.at(1).away);
  wait(1);
  EXPECT_TRUE(ann.room.members.at(1).away);
  say(bob, net::Ping());
  EXPECT_FALSE(ann.room.members.at(1).away);
}

TEST_F(Members, ASeatIsKeptForAWhileAndItsSecretGetsItBack) {
  FakePage& ann = open("Ann");
  FakePage& bob = join("Bob");
  join("Cy");
  cut(bob);
  wait(limits.seat_kept - 1);
  EXPECT_EQ(ann.seats(), "Ann:1 Bob:2 Cy:0");
  wait(1);
  EXPECT_EQ(ann.seats(), "Ann:1 Bob:0 Cy:2");
  EXPECT_EQ(join("Bob").welcome().you, bob.welcome().you);
  EXPECT_EQ(ann.seats(), "Ann:1 Bob:2 Cy:0");
}

TEST_F(Members, ANameWithoutItsSecretGetsNoSeat) {
  FakePage& ann = open("Ann");
  cut(join("Bob"));
  say(connect({}), net::Hello{net::kProtocolVersion, "quite another secret", "Bob"});
  EXPECT_EQ(ann.seats(), "Ann:1 Bob:2 Bob:0");
}

TEST_F(Members, ASecondConnectionWithTheSameSecretReplacesTheFirst) {
  FakePage& first = open("Ann");
  FakePage& second = open("Ann", race());
  EXPECT_EQ(first.refusal(), Reason::Replaced);
  EXPECT_EQ(second.seats(), "Ann:1");
  EXPECT_EQ(second.room.choice.plan, "duel");
  say(first, net::Leave());
  cut(first);
  EXPECT_FALSE(second.me().away);
  EXPECT_EQ(rooms().connection_count(), 1);
}

TEST_F(Members, AFullRoomRefusesNewcomersButNotItsOwn) {
  limits.watchers = 1;
  FakePage& ann = open("Ann");
  FakePage& bob = join("Bob");
  join("Cy");
  cut(bob);
  EXPECT_EQ(join("Di").refusal(), Reason::Full);
  cut(join("Bob"));
  wait(limits.seat_kept);
  EXPECT_TRUE(join("Di").is_in());
  EXPECT_EQ(ann.seats(), "Ann:1 Cy:2 Di:0");
}

TEST_F(Members, SomebodyLongGoneIsForgotten) {
  limits.member_kept = kMinute;
  FakePage& ann = open("Ann");
  cut(join("Bob"));
  wait(kMinute - 1);
  EXPECT_EQ(ann.seats(), "Ann:1 Bob:0");
  wait(1);
  EXPECT_EQ(ann.seats(), "Ann:1");
}

TEST_F(Members, AHiddenPagesPlaceIsKeptFromWhenItsConnectionEnds) {
  limits.member_kept = kMinute;
  FakePage& ann = open("Ann");
  ann.pings = false;
  wait(2 * kMinute);
  cut(ann);
  wait(kSecond);
  EXPECT_EQ(join("Ann").seats(), "Ann:1");
}

TEST_F(Members, AWelcomeIsRightWhenAnEarlierMemberIsForgottenAtThatMoment) {
  FakePage& ann = open("Ann");
  FakePage& bob = join("Bob");
  join("Cy");
  cut(ann);
  now += kMinute;
  cut(bob);
  now += limits.member_kept - kMinute;
  EXPECT_EQ(join("Bob").me().name, "Bob");
}

}  // namespace
}  // namespace cellcade::server
