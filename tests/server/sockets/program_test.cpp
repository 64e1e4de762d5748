// The command line, the log, and how the program starts and stops.
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <thread>

#include "program.h"
#include "server/options.h"

namespace cellcade::server {
namespace {

TEST(Flags, TheySetTheLimits) {
  const std::vector<std::string_view> flags{
      "--watchers", "0",   "--seat-kept=1500", "--join-rate", "7,9",
      "--host",     "::1", "--allow-origin",   "null"};
  const Result<Options> options = read_options(flags);
  ASSERT_TRUE(options);
  EXPECT_EQ(options->rooms.watchers, 0);
  EXPECT_EQ(options->rooms.seat_kept, 1500);
  EXPECT_EQ(options->rooms.joins.burst, 7);
  EXPECT_EQ(options->rooms.joins.per_minute, 9);
  EXPECT_EQ(options->host, "::1");
  EXPECT_EQ(options->allowed_origins, std::vector<std::string>{"null"});
}

TEST(Flags, ABadOneGetsOneLineAndStatusTwo) {
  for (const auto& [flags, says] : std::vector<std::pair<std::vector<std::string>, std::string>>{
           {{"--colour"}, "\"--colour\" is not a flag"},
           {{"--rooms"}, "--rooms: needs a value"},
           {{"--port", "65536"}, "--port: must be a whole number from 0 to 65535"},
           {{"--host", "a\nname"}, "--host: must be an IP address"},
           {{"--site", SERVER_PROGRAM}, "is not a folder"},
           {{"--join-rate", "5"}, "--join-rate: must be two numbers"},
           {{"--allow-origin", "https://a.test/games"}, "--allow-origin: must be like"},
           {{"dist"}, "\"dist\" is not a command"},
           {{"--data", ""}, "--data: must be a file"},
           {{"--table", "tag/cga"}, "only for the command list"},
           {{"--trust-proxy=no"}, "--trust-proxy: takes no value"}}) {
    Program server(flags);
    EXPECT_EQ(server.exit_status(), 2);
    EXPECT_TRUE(holds(server.log(), says)) << server.log();
    EXPECT_EQ(std::ranges::count(server.log(), '\n'), 1);
    EXPECT_EQ(server.output(), "");
  }
}

TEST(Flags, HelpListsThemWithTheirDefaults) {
  Program server({"--help"});
  EXPECT_EQ(server.exit_status(), 0);
  EXPECT_TRUE(holds(server.output(), "--seat-kept MS"));
  EXPECT_TRUE(holds(server.output(), "(45000)"));
  EXPECT_TRUE(holds(server.output(), "backup FILE"));
}

TEST(Running, APortThatIsTakenGetsOneLineAndStatusOne) {
  const Program first;
  Program second({"--port", concat(first.port())});
  EXPECT_EQ(second.exit_status(), 1);
  EXPECT_TRUE(holds(second.log(), "cannot listen at " + std::string(trim(first.output()))));
}

TEST(Running, ASignalTellsThePagesAndEndsItCleanly) {
  for (const int signal : {SIGINT, SIGTERM}) {
    Program server;
    Client idle = server.connect();
    Client ann = server.arrive("Ann", true);
    ann.next<net::Welcome>();
    server.signal(signal);
    EXPECT_EQ(ann.next<net::Refusal>().reason, net::Reason::Stopping);
    EXPECT_EQ(ann.read_close_code(), 1000);
    // The server waits for an answer to its close, but not for ever.
    if (signal == SIGINT) ann.hang_up();
    EXPECT_EQ(server.exit_status(), 0);
    EXPECT_EQ(idle.read_to_end(), "");
  }
}

TEST(Running, TheLogHoldsNoSecretCodeOrName) {
  Program server({"--allow-origin", "https://games.test"});
  Client ann = server.arrive("Annabel", true);
  ann.next<net::Welcome>();
  ann.write(frame(kBinary, "Annabel"));
  ann.read_close_code();
  ann.hang_up();
  server.connect().upgrade("ABCDEFGH", "Origin: https://Annabel.test\r\n");
  server.get("/%23room=ABCDEFGH", "Annabel\r\n");
  const std::string metrics = server.get("/metrics").body;
  server.signal(SIGTERM);
  EXPECT_EQ(server.exit_status(), 0);
  for (const char* event : {"Z listening url=", "Z dropped cause=badFrame address=127.0.0.1\n",
                            "cause=origin", "cause=badRequest", "Z status rooms=1", "Z stopped"}) {
    EXPECT_TRUE(holds(server.log(), event)) << event;
  }
  for (const char* word : {"Annabel", "secret", "ABCDEFGH"}) {
    EXPECT_FALSE(holds(server.log() + metrics, word)) << word;
  }
}

TEST(Running, AClientCannotFillTheLog) {
  const Program server;
  for (int32_t i = 0; i < 300; ++i) server.get("/", "no header\r\n");
  EXPECT_EQ(server.drops("badRequest"), 300);
  EXPECT_LT(std::ranges::count(server.log(), '\n'), 300);
}

TEST(Running, ALogThatNobodyReadsDoesNotHoldItUp) {
  const Scratch files;
  const std::string path = files.path("pipe");
  ASSERT_EQ(mkfifo(path.c_str(), 0600), 0);
  const int pipe = open(path.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC);
  while (write(pipe, "full", 4) > 0) {
  }
  const Program server({}, concat("exec 2>'", path, "'"));
  EXPECT_EQ(server.get("/healthz").status, 200);
  close(pipe);
  EXPECT_EQ(server.get("/", "no header\r\n").status, 400);
}

TEST(Running, WithNoFileDescriptorsLeftItWaitsAndThenGoesOn) {
  const Program server({}, "ulimit -n 40");
  Client ann = server.arrive("Ann", true);
  Client bob = server.arrive("Bob", true, "23456789");
  bob.next<net::Welcome>();
  std::vector<Client> crowd;
  while (crowd.size() < 50) crowd.push_back(server.connect());
  EXPECT_TRUE(eventually([&] { return holds(server.log(), "cannot-accept"); }));
  ann.say(net::Ping{5});
  EXPECT_EQ(ann.next<net::Pong>().sent, 5);
  std::this_thread::sleep_for(std::chrono::milliseconds(300));
  crowd.clear();
  // It tries ten times a second, where spinning would make that thousands.
  const int64_t errors = server.metric("accept_errors_total");
  EXPECT_LE(errors, 10 * (server.metric("uptime_seconds") + 2));
  EXPECT_TRUE(holds(server.log(), "few-files limit=40"));
}

}  // namespace
}  // namespace cellcade::server
