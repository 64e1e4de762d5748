// What the rooms refuse, and how they come to an end.
#include "fixture.h"

namespace cellcade::server {
namespace {

using Refusals = RoomsTest;

TEST_F(Refusals, AnotherVersionIsToldSo) {
  FakePage& page = connect({});
  say(page, net::Hello{net::kProtocolVersion + 1});
  EXPECT_EQ(page.refusal(), Reason::Version);
  EXPECT_EQ(rooms().totals().refusals[static_cast<size_t>(Reason::Version)], 1);
}

TEST_F(Refusals, TheFirstMessageMustBeAHello) {
  for (const char* text : {"", "[", "null", R"({"type":"dance"})", R"({"type":"ping"})",
                           R"({"type":"hello","version":[]})"}) {
    FakePage& page = connect({});
    rooms().receive(page, text, now);
    EXPECT_EQ(page.refusal(), Reason::Malformed) << text;
  }
  EXPECT_EQ(rooms().connection_count(), 0);
}

TEST_F(Refusals, ASecretMustHaveAFitLength) {
  open("Ann");
  for (const size_t length : {15, 16, 64, 65}) {
    FakePage& page = connect({});
    say(page, net::Hello{net::kProtocolVersion, std::string(length, 's')});
    EXPECT_EQ(page.is_in(), length == 16 || length == 64) << length;
  }
}

TEST_F(Refusals, AChoiceAndACodeMustBeValid) {
  EXPECT_EQ(arrive("Ann", {match(), "short"}).refusal(), Reason::Malformed);
  for (const net::Choice& choice : std::vector<net::Choice>{
           {"", 2}, {std::string(1025, 'p'), 2}, {"p", 3}, match(24), match(401)}) {
    EXPECT_EQ(arrive("Bob", {choice, kOtherCode}).refusal(), Reason::Malformed);
    FakePage& ann = open("Ann");
    say(ann, net::Choose{choice});
    EXPECT_EQ(ann.refusal(), Reason::Malformed);
  }
  EXPECT_EQ(rooms().totals().rooms_opened, 1);
}

TEST_F(Refusals, AMemberWhoBreaksTheProtocolIsCutOffButKeepsItsPlace) {
  FakePage& ann = open("Ann");
  FakePage& bob = join("Bob");
  say(bob, net::Hello{net::kProtocolVersion});
  EXPECT_EQ(bob.refusal(), Reason::Malformed);
  EXPECT_TRUE(ann.room.members.at(1).away);
  EXPECT_EQ(ann.seats(), "Ann:1 Bob:2");
}

TEST_F(Refusals, AMessageHasALargestSize) {
  FakePage& ann = open("Ann");
  std::string ping = R"({"type":"ping"})";
  ping.resize(limits.message_bytes, ' ');
  rooms().receive(ann, ping, now);
  EXPECT_TRUE(ann.is_in());
  rooms().receive(ann, ping + " ", now);
  EXPECT_EQ(ann.refusal(), Reason::Malformed);
}

TEST_F(Refusals, MessagesHaveABurstAndThenARate) {
  limits.messages = {5, 120};
  FakePage& ann = open("Ann");
  FakePage& bob = join("Bob");
  for (int32_t i = 0; i < 4; ++i) say(ann, net::Ping());
  wait(10 * kSecond);
  EXPECT_TRUE(ann.is_in());
  say(ann, net::Ping());
  EXPECT_EQ(ann.refusal(), Reason::TooFast);
  EXPECT_TRUE(bob.is_in());
}

TEST_F(Refusals, AnAddressMayJoinOnlySoOften) {
  limits.joins = {2, 60};
  open("Ann");
  EXPECT_TRUE(join("Bob").is_in());
  wait(500);
  EXPECT_EQ(join("Cy").refusal(), Reason::Busy);
  EXPECT_TRUE(arrive("Di", {.address = "elsewhere"}).is_in());
  wait(500);
  EXPECT_TRUE(join("Cy").is_in());
}

TEST_F(Refusals, ALongLogMakesAJoinCountForMore) {
  limits.joins = {4, 1};
  limits.inputs_per_join = 2;
  FakePage& ann = open("Ann");
  FakePage& bob = join("Bob");
  play({&ann, &bob});
  step(ann, 1100, {1050, 0, 1, 1060, 0, 0});
  for (const bool admitted : {true, true, false}) {
    EXPECT_EQ(arrive("Cy", {.address = "elsewhere"}).is_in(), admitted);
  }
  // However long the log is, a whole allowance is enough for one join.
  std::vector<int32_t> inputs;
  for (int32_t at = 1101; at <= 1200; ++at) inputs.insert(inputs.end(), {at, 0, 1});
  step(ann, 1200, inputs);
  EXPECT_TRUE(arrive("Di", {.address = "a third place"}).is_in());
}

TEST_F(Refusals, AnAddressThatGuessesLearnsNothingMore) {
  limits.wrong_codes = {2, 60};
  open("Ann");
  EXPECT_EQ(arrive("Eve", {.code = kOtherCode}).refusal(), Reason::Unknown);
  EXPECT_EQ(arrive("Eve", {.code = "no code"}).refusal(), Reason::Unknown);
  wait(500);
  EXPECT_EQ(arrive("Eve", {.code = kOtherCode}).refusal(), Reason::Busy);
  EXPECT_EQ(join("Eve").refusal(), Reason::Busy);
  EXPECT_EQ(arrive("Eve", {match(), kOtherCode}).refusal(), Reason::Busy);
  // A member at the same address can still come back.
  EXPECT_TRUE(join("Ann").is_in());
  EXPECT_TRUE(arrive("Bob", {.address = "elsewhere"}).is_in());
  wait(500);
  EXPECT_TRUE(join("Eve").is_in());
}

TEST_F(Refusals, OpeningACodeThatIsTakenCountsAsAGuess) {
  limits.wrong_codes = {1, 1};
  FakePage& ann = open("Ann");
  EXPECT_EQ(open("Eve", race()).refusal(), Reason::Busy);
  EXPECT_EQ(join("Eve").refusal(), Reason::Busy);
  EXPECT_EQ(ann.seats(), "Ann:1");
}

TEST_F(Refusals, RoomsAreLimitedInAllAndForEachAddress) {
  limits.rooms = 2;
  limits.rooms_per_address = 1;
  FakePage& ann = open("Ann");
  EXPECT_EQ(arrive("Bob", {match(), kOtherCode}).refusal(), Reason::Busy);
  EXPECT_TRUE(arrive("Bob", {match(), kOtherCode, "elsewhere"}).is_in());
  EXPECT_EQ(arrive("Cy", {match(), "CCCCCCCC", "a third place"}).refusal(), Reason::Busy);
  say(ann, net::Leave());
  wait(500);
  EXPECT_TRUE(arrive("Cy", {match(), "CCCCCCCC"}).is_in());
}

using Endings = RoomsTest;

TEST_F(Endings, AConnectionThatSaysNothingIsClosed) {
  FakePage& page = connect({});
  wait(limits.hello_wait - 1);
  EXPECT_FALSE(page.closed);
  wait(1);
  EXPECT_TRUE(page.closed);
  EXPECT_EQ(rooms().connection_count(), 0);
}

TEST_F(Endings, ARoomLastsWhileItsOnlyMemberMayComeBack) {
  cut(open("Ann"));
  wait(limits.member_kept - 1);
  EXPECT_EQ(rooms().room_count(), 1);
  wait(1);
  EXPECT_EQ(rooms().room_count(), 0);
  EXPECT_EQ(join("Ann").refusal(), Reason::Unknown);
}

TEST_F(Endings, ARoomHasALongestLife) {
  limits.room_life = kMinute;
  FakePage& ann = open("Ann");
  wait(kMinute - 1);
  EXPECT_TRUE(ann.is_in());
  wait(1);
  EXPECT_EQ(ann.refusal(), Reason::Expired);
  EXPECT_EQ(rooms().room_count(), 0);
}

TEST_F(Endings, StoppingTellsEveryConnection) {
  FakePage& ann = open("Ann");
  FakePage& mute = connect({});
  rooms().stop();
  EXPECT_EQ(ann.refusal(), Reason::Stopping);
  EXPECT_EQ(mute.refusal(), Reason::Stopping);
  cut(ann);
  wait(kSecond);
  EXPECT_EQ(rooms().room_count() + rooms().connection_count(), 0);
}

}  // namespace
}  // namespace cellcade::server
