// Rooms over real WebSockets.
#include "program.h"

namespace cellcade::server {
namespace {

Client entered(const Program& server, const std::string& name, bool opens = false) {
  Client client = server.arrive(name, opens);
  client.next<net::Welcome>();
  return client;
}

// Has the room send its state to all its members, again and again, until one of them is too slow.
void chatter_until_one_is_dropped(const Program& server, Client& talker) {
  ASSERT_TRUE(eventually([&] {
    for (int32_t i = 0; i < 40; ++i) {
      for (int32_t j = 0; j < 5; ++j) talker.say(net::Profile{std::string(60, 'n')});
      for (int32_t j = 0; j < 5; ++j) talker.next<net::RoomState>();
    }
    return server.drops("slow") > 0;
  }));
}

TEST(Relay, AMatchIsPlayedWatchedAndRejoined) {
  const Program server;
  Client ann = entered(server, "Ann", true);
  Client bob = entered(server, "Bob");
  start_game(ann, bob);
  Client cy = entered(server, "Cy");
  ann.say(net::Step{.round = 2, .through = 0, .at = 77});
  EXPECT_EQ(bob.next<net::Step>().at, 77);
  EXPECT_EQ(cy.next<net::Step>().at, 77);
  EXPECT_EQ(server.metric("games"), 1);

  bob.hang_up();
  while (!ann.next<net::RoomState>().members.at(1).away) {
  }
  const net::Welcome back = server.arrive("Bob", false).next<net::Welcome>();
  EXPECT_EQ(back.you, 2);
  EXPECT_EQ(back.logs.size(), 2U);
}

TEST(Relay, AWelcomeOfMegabytesArrivesWhole) {
  const Program server({"--message-rate", "10000,10000"});
  Client ann = entered(server, "Ann", true);
  Client bob = entered(server, "Bob");
  start_game(ann, bob);
  bob.hang_up();
  // Each step is for one more tick, which must not be ahead of the server's clock.
  constexpr int32_t kSteps = 500;
  const auto clock = [&] { return ann.say(net::Ping()), ann.next<net::Pong>().now; };
  const int64_t began = clock();
  ASSERT_TRUE(eventually([&] { return clock() > began + kSteps; }));
  for (Tick tick = 1; tick <= kSteps; ++tick) {
    net::Step step{.round = 2, .through = tick};
    for (int32_t i = 0; i < 500; ++i) step.inputs.insert(step.inputs.end(), {tick, 255, 32767});
    ann.say(step);
  }
  clock();
  Client cy = server.arrive("Cy", false);
  const std::string welcome = cy.read_frame().payload;
  EXPECT_GT(welcome.size(), 3'000'000U);
  EXPECT_TRUE(welcome.ends_with("}]}"));
}

TEST(Relay, ARefusalIsFollowedByACleanClose) {
  const Program server;
  Client client = server.arrive("Ann", false);
  EXPECT_EQ(client.next<net::Refusal>().reason, net::Reason::Unknown);
  EXPECT_EQ(client.read_close_code(), 1000);
  // The client never answers the close, and the server does not wait for ever.
  EXPECT_EQ(client.read_to_end(), "");
  EXPECT_EQ(server.metric("refusals_total{reason=\"unknown\"}"), 1);
}

TEST(Relay, AReplacedConnectionIsToldAndTheNewOneWorks) {
  const Program server;
  Client first = entered(server, "Ann", true);
  Client second = entered(server, "Ann");
  EXPECT_EQ(first.next<net::Refusal>().reason, net::Reason::Replaced);
  first.hang_up();
  second.say(net::Ping{5});
  EXPECT_EQ(second.next<net::Pong>().sent, 5);
}

TEST(Relay, OnlyTheAllowedOriginsAndTheServersOwnMayConnect) {
  const Program open;
  const Program strict(
      {"--allow-origin", "https://Games.test/", "--allow-origin=http://b.test:81"});
  for (const auto& [origin, status] : {std::pair{"https://games.test", 101},
                                       {"http://b.test:81", 101},
                                       {"http://arcade.test", 101},
                                       {"https://arcade.test", 101},
                                       {"http://games.test", 403},
                                       {"https://games.test.other.test", 403},
                                       {"http://arcade.test:81", 403},
                                       {"null", 403}}) {
    const std::string header = concat("Origin: ", origin, "\r\n");
    EXPECT_EQ(strict.connect().upgrade("ABCDEFGH", header).status, status) << origin;
    EXPECT_EQ(open.connect().upgrade("ABCDEFGH", header).status, 101) << origin;
  }
  EXPECT_EQ(strict.connect().upgrade("ABCDEFGH").status, 101);
  EXPECT_EQ(strict.drops("origin"), 4);
}

TEST(Relay, AnUpgradeWithNoKeyIsRefused) {
  const Program server;
  EXPECT_EQ(
      server.get("/api/v1/rooms/ABCDEFGH", "Connection: Upgrade\r\nUpgrade: websocket\r\n").status,
      400);
}

TEST(Relay, ABadFrameCostsOnlyItsSender) {
  const Program server;
  Client ann = entered(server, "Ann", true);
  for (const auto& [bytes, code] :
       std::vector<std::pair<std::string, int32_t>>{{frame(kBinary, R"({"type":"ping"})"), 1003},
                                                    {frame(kText, std::string(8193, ' ')), 1009},
                                                    {frame(kText, "\xFF\xFE"), 1007},
                                                    {"\x81\x02{}", 1002},  // It has no mask.
                                                    {std::string(64, '\xFF'), 1002}}) {
    Client bob = entered(server, "Bob");
    bob.write(bytes);
    EXPECT_EQ(bob.read_close_code(), code);
  }
  EXPECT_TRUE(eventually([&] { return server.metric("room_connections") == 1; }));
  EXPECT_TRUE(eventually([&] { return server.drops("badFrame") == 5; }));
  ann.say(net::Ping{5});
  EXPECT_EQ(ann.next<net::Pong>().sent, 5);
}

TEST(Relay, AFloodOfMessagesOrOfPingFramesIsCutOff) {
  const Program server({"--message-rate", "10,1"});
  Client ann = entered(server, "Ann", true);
  Client bob = entered(server, "Bob");
  for (int32_t i = 0; i < 11; ++i) {
    ann.say(net::Ping());
    bob.write(frame(kPing, ""));
  }
  EXPECT_EQ(ann.next<net::Refusal>().reason, net::Reason::TooFast);
  bob.read_to_end();
  EXPECT_EQ(server.drops("flood"), 1);
}

TEST(Relay, AReaderThatNeverReadsIsDroppedAndTheRoomGoesOn) {
  for (const char* flag : {"--queue-bytes", "--all-queues-bytes"}) {
    const Program server({flag, "100000", "--message-rate", "1000000,1000000"});
    Client ann = entered(server, "Ann", true);
    const Client stuck = entered(server, "Bob");
    chatter_until_one_is_dropped(server, ann);
    EXPECT_TRUE(eventually([&] { return server.metric("queued_bytes") == 0; }));
    EXPECT_EQ(server.metric("room_connections"), 1);
    ann.say(net::Ping{5});
    EXPECT_EQ(ann.next<net::Pong>().sent, 5);
  }
}

TEST(Relay, AQuietPageStaysWhileItAnswersPings) {
  const Program server({"--idle", "1500"});
  Client ann = entered(server, "Ann", true);
  for (int32_t answered = 0; answered < 3;) {
    const Frame got = ann.read_frame();
    if (got.opcode == kPing && ann.write(frame(kPong, got.payload))) ++answered;
  }
  EXPECT_EQ(server.drops("silent"), 0);
  ann.read_to_end();
  EXPECT_EQ(server.drops("silent"), 1);
  EXPECT_EQ(server.metric("room_connections"), 0);
}

TEST(Relay, TheRoomsTimePasses) {
  const Program server({"--hello-wait", "100"});
  Client mute = server.connect();
  mute.upgrade("ABCDEFGH");
  EXPECT_EQ(mute.read_close_code(), 1000);
}

}  // namespace
}  // namespace cellcade::server
