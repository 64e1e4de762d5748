// The leaderboards through the real program: what its sockets add to them, and where its data goes.
#include "program.h"
#include "server/runs/ranked_run.h"

namespace cellcade::server {
namespace {

constexpr std::string_view kLeaderboard = "/api/v1/boards?table=snake/garden";

// A request that sends a run, with spaces after it up to this size.
std::string score_request(size_t size = 0, std::string_view headers = "") {
  static const std::string run = encode_replay(ranked_run(plan_at("snake/garden", 1), 9000));
  std::string body =
      concat(R"({"player":"hush-hush-hush-hush","name":"Annabel",)", R"("replay":")", run, "\"}");
  body.resize(std::max(size, body.size()), ' ');
  return request("POST", "/api/v1/scores",
                 concat("Content-Length: ", size_of(body), "\r\n", headers)) +
         body;
}

Answer answer_to(const Program& server, std::string_view bytes) {
  Client client = server.connect();
  client.write(bytes);
  return client.read_answer();
}

void expect_refusal(Answer answer, int32_t status, std::string_view code) {
  EXPECT_EQ(answer.status, status);
  EXPECT_TRUE(answer.body.starts_with(R"({"error":")")) << answer.body;
  EXPECT_TRUE(answer.body.ends_with(concat(R"(.","code":")", code, "\"}"))) << answer.body;
  EXPECT_EQ(answer.headers["content-type"], "application/json");
  EXPECT_EQ(answer.headers["access-control-allow-origin"], "*");
  EXPECT_EQ(answer.headers["access-control-expose-headers"], "Retry-After");
  EXPECT_EQ(answer.headers.contains("retry-after"), status == 429 || status == 503);
}

TEST(Api, EveryRefusalIsJsonThatAnyPageCanRead) {
  const Program server;
  expect_refusal(server.get("/api/v2/anything"), 404, "notFound");
  expect_refusal(server.get("/api/v1/scores"), 405, "badRequest");
  EXPECT_EQ(server.get("/api/v1/scores").headers["allow"], "POST");
  expect_refusal(server.get("/api/v1/boards"), 400, "badRequest");
  expect_refusal(server.get(kLeaderboard, "no header\r\n"), 400, "badRequest");
}

TEST(Api, ABodyMayHaveOneMebibyte) {
  constexpr size_t kMost = size_t{1024} * 1024;
  const Program server;
  EXPECT_EQ(answer_to(server, score_request(kMost)).status, 201);
  expect_refusal(answer_to(server, score_request(kMost + 1)), 413, "tooLarge");
  const std::string chunked = request("POST", "/api/v1/scores", "Transfer-Encoding: chunked\r\n");
  expect_refusal(answer_to(server, chunked + "100001\r\n"), 413, "tooLarge");
}

TEST(Api, LargeBodiesThatAreArrivingShareOneAllowance) {
  const Program server({"--all-uploads-bytes", "1048576"});
  const std::string large = score_request(600'000);
  Client slow = server.connect();
  // The server reads the second request's head as soon as it has answered the first.
  slow.write(request("GET", "/healthz") + large.substr(0, 1000));
  slow.read_answer();
  EXPECT_EQ(answer_to(server, score_request()).status, 201);
  expect_refusal(answer_to(server, large), 503, "busy");
  slow.hang_up();
  EXPECT_TRUE(eventually([&] { return answer_to(server, large).status == 200; }));
}

TEST(Api, ItFollowsTheRulesForOrigins) {
  const Program open;
  const Program strict({"--allow-origin", "https://games.test"});
  const Program framed({"--allow-origin", "null"});
  const auto from = [](std::string_view origin) { return concat("Origin: ", origin, "\r\n"); };
  EXPECT_EQ(open.get(kLeaderboard, from("null")).status, 200);
  EXPECT_EQ(framed.get(kLeaderboard, from("null")).status, 200);
  for (const char* origin : {"https://games.test", "https://arcade.test"}) {
    EXPECT_EQ(strict.get(kLeaderboard, from(origin)).status, 200);
  }
  expect_refusal(answer_to(strict, score_request(0, from("null"))), 403, "origin");
  // A page that is refused must get as far as reading why.
  Answer preflight = answer_to(strict, request("OPTIONS", "/api/v1/player", from("null")));
  EXPECT_EQ(preflight.status, 204);
  EXPECT_EQ(preflight.headers["access-control-allow-origin"], "*");
  EXPECT_EQ(preflight.headers["access-control-allow-methods"], "GET, POST, PUT, DELETE");
  EXPECT_EQ(preflight.headers["access-control-allow-headers"], "Content-Type, Cellcade-Player");
}

TEST(Api, TheLimitsCountAForwardedAddressOnlyIfTheProxyIsTrusted) {
  const Program trusting({"--read-rate", "1,1", "--trust-proxy"});
  const Program wary({"--read-rate", "1,1"});
  const auto ask = [](const Program& server, std::string_view addresses) {
    return server.get(kLeaderboard, concat("X-Forwarded-For: ", addresses, "\r\n"));
  };
  for (const Program* server : {&trusting, &wary}) EXPECT_EQ(ask(*server, "192.0.2.1").status, 200);
  EXPECT_EQ(ask(trusting, "192.0.2.2").status, 200);
  expect_refusal(ask(trusting, "192.0.2.3, 192.0.2.1"), 429, "tooFast");
  expect_refusal(ask(wary, "192.0.2.2"), 429, "tooFast");
}

TEST(Data, AnAcknowledgedRunOutlastsAKillAndTheFileIsNeverServed) {
  const Scratch site;
  const std::string enter = concat("cd '", site.path(""), "'");
  Program first({}, enter);
  EXPECT_EQ(answer_to(first, score_request()).status, 201);
  first.signal(SIGKILL);
  first.exit_status();

  site.write("cellcade.db.txt", "notes");
  std::filesystem::create_symlink("cellcade.db", site.path("link"));
  const Program second({"--site", "."}, enter);
  EXPECT_TRUE(holds(second.get(kLeaderboard).body, "Annabel"));
  for (const char* name : {"cellcade.db", "cellcade.db-wal", "cellcade.db-shm", "link"}) {
    EXPECT_TRUE(std::filesystem::exists(site.path(name)));
    EXPECT_EQ(second.get(concat("/", name)).status, 404) << name;
  }
  EXPECT_EQ(second.get("/cellcade.db.txt").status, 200);
  EXPECT_FALSE(holds(first.log() + second.get("/metrics").body, "hush"));
}

TEST(Data, IfTheUsualFileCannotBeMadeAllElseGoesOnUntilItCan) {
  const Scratch folder;
  folder.write("cellcade.db/in the way", "");
  const Program server({}, concat("cd '", folder.path(""), "'"));
  server.arrive("Ann", true).next<net::Welcome>();
  expect_refusal(server.get(kLeaderboard), 503, "unavailable");
  EXPECT_EQ(server.get("/healthz").body, "ok\n");
  EXPECT_EQ(server.get("/healthz/leaderboards").status, 503);
  EXPECT_EQ(server.metric("database_up"), 0);
  EXPECT_TRUE(holds(server.log(), "database-down error=Is a directory")) << server.log();

  std::filesystem::remove_all(folder.path("cellcade.db"));
  EXPECT_EQ(answer_to(server, score_request()).status, 201);
  EXPECT_TRUE(eventually([&] { return server.get("/healthz/leaderboards").status == 200; }));
}

TEST(Data, AFileThatWasAskedForMustBeUsableAndTheFlagBeatsTheVariable) {
  const std::string variable = "export CELLCADE_DATA=no/such/folder";
  Program failing({}, variable);
  EXPECT_EQ(failing.exit_status(), 1);
  EXPECT_EQ(failing.log(),
            "cellcade-server: cannot use no/such/folder: No such file or directory\n");
  EXPECT_EQ(Program({"--data", "other.db"}, variable).get(kLeaderboard).status, 200);
}

TEST(Data, AMistypedAddressNeverShowsItsPassword) {
  for (const std::vector<std::string>& flags :
       std::vector<std::vector<std::string>>{{"--data", "postgresql://u:hush%zz@127.0.0.1/d"},
                                             {"--data", "postgresql://u:a@hush@127.0.0.1/d"},
                                             {"--data", "postgresql://u:hush/a@127.0.0.1/d"},
                                             {"--data", "postgre://u:hush@127.0.0.1/d"},
                                             {"--data", "host=127.0.0.1 password=hush"},
                                             {"--data:postgresql://u:hush@127.0.0.1/d"},
                                             {"backup", "postgresql://u:hush@127.0.0.1/d"}}) {
    Program server(flags);
    EXPECT_EQ(server.exit_status(), 2);
    EXPECT_TRUE(holds(server.log(), "--data"));
    EXPECT_FALSE(holds(server.log(), "hush")) << server.log();
  }
}

}  // namespace
}  // namespace cellcade::server
