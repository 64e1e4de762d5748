// The routes, and what the server does with clients that are not well behaved.
#include <future>
#include <thread>

#include "program.h"
#include "server/server.h"

namespace cellcade::server {
namespace {

std::string from(std::string_view addresses) {
  return concat("X-Forwarded-For: ", addresses, "\r\n");
}

TEST(Http, WithNoSiteThereAreOnlyTheServersOwnRoutes) {
  const Program server;
  Client client = server.connect();
  EXPECT_EQ(client.get("/healthz").body, "ok\n");
  EXPECT_EQ(client.get("/").status, 404);
  EXPECT_EQ(client.get("/api/v1/rooms/ABCDEFGH").status, 426);
  client.write(request("POST", "/healthz", "Content-Length: 2\r\n") + "{}");
  Answer refusal = client.read_answer();
  EXPECT_EQ(refusal.status, 405);
  EXPECT_EQ(refusal.headers["allow"], "GET, HEAD");
  Answer metrics = client.get("/metrics");
  EXPECT_EQ(metrics.headers["content-type"], "text/plain; version=0.0.4");
  EXPECT_NE(metrics.body.find("# TYPE cellcade_rooms gauge\ncellcade_rooms 0\n"),
            std::string::npos);
  EXPECT_EQ(server.metric("http_responses_total{status=\"4xx\"}"), 3);
}

TEST(Http, RequestsThatComeTogetherAreAnsweredInOrder) {
  const Program server;
  Client client = server.connect();
  client.write(request("GET", "/nothing") + request("GET", "/healthz"));
  EXPECT_EQ(client.read_answer().status, 404);
  EXPECT_EQ(client.read_answer().status, 200);
}

TEST(Http, AMalformedOrOversizeRequestIsRefusedAndClosed) {
  const Program server;
  const std::string large(70'000, 'x');
  for (const auto& [bytes, status] : std::vector<std::pair<std::string, int32_t>>{
           {"\x16\x03\x01 garbage\r\n\r\n", 400},
           {request("GET", "/", "Content-Length: -1\r\n"), 400},
           {request("GET", "/", concat("Cookie: ", large, "\r\n")), 431},
           {request("POST", "/", "Content-Length: 70000\r\n") + large, 413},
           {request("POST", "/", "Transfer-Encoding: chunked\r\n") + "11170\r\n" + large, 413}}) {
    Client client = server.connect();
    client.write(bytes);
    EXPECT_EQ(client.read_answer().status, status);
    EXPECT_EQ(client.read_to_end(), "");
  }
  EXPECT_EQ(server.drops("badRequest"), 5);
}

TEST(Http, ARequestThatIsNeverFinishedIsClosed) {
  const Program server({"--request-wait", "200"});
  for (const char* start :
       {"", "GET / HTTP/1.1\r\nHo", "POST / HTTP/1.1\r\nContent-Length: 9\r\n\r\nhalf"}) {
    Client client = server.connect();
    client.write(start);
    EXPECT_EQ(client.read_to_end(), "");
  }
}

TEST(Http, DrippingBytesDoesNotKeepARequestAlive) {
  const Program server({"--request-wait", "200"});
  Client client = server.connect();
  client.write("GET /");
  EXPECT_TRUE(eventually([&] { return !client.write("a"); }));
}

TEST(Http, ConnectionsAreLimitedInAllAndForEachAddress) {
  for (const auto& [flag, cause] :
       {std::pair{"--connections", "full"}, {"--connections-per-address", "crowded"}}) {
    const Program server({flag, "2"});
    Client first = server.connect();
    Client second = server.arrive("Ann", true);
    EXPECT_EQ(server.connect().read_to_end(), "");
    EXPECT_NE(first.get("/metrics").body.find(concat(cause, "\"} 1\n")), std::string::npos);
    second.hang_up();
    EXPECT_TRUE(eventually([&] {
      return first.get("/metrics").body.find("\ncellcade_connections 1\n") != std::string::npos;
    }));
    EXPECT_EQ(server.get("/healthz").status, 200);
  }
}

TEST(Http, BehindAProxyTheLastForwardedAddressCounts) {
  const Program server({"--trust-proxy", "--connections-per-address", "1"});
  const Client ann = server.arrive("Ann", true, "ABCDEFGH", from("192.0.2.1"));
  const Client bob = server.arrive("Bob", true, "23456789", from("2001:db8:0:1::1"));
  for (const auto& [addresses, status] : {std::pair{"192.0.2.1", 429},
                                          {"192.0.2.9, 192.0.2.1", 429},
                                          {"::ffff:192.0.2.1", 429},
                                          {"192.0.2.1, 192.0.2.2", 200},
                                          {"2001:db8:0:1:ffff::2", 429},
                                          {"2001:db8:0:2::1", 200},
                                          {"nonsense", 200}}) {
    EXPECT_EQ(server.get("/healthz", from(addresses)).status, status) << addresses;
  }
}

TEST(Http, TheRoomsCountAForwardedAddressOnlyIfTheProxyIsTrusted) {
  const Program trusting({"--rooms-per-address", "1", "--trust-proxy"});
  const Program wary({"--rooms-per-address", "1"});
  for (const Program* server : {&trusting, &wary}) {
    server->arrive("Ann", true, "ABCDEFGH", from("192.0.2.1")).next<net::Welcome>();
    server->arrive("Bob", true, "23456789", from("192.0.2.2")).read_frame();
  }
  EXPECT_EQ(trusting.metric("rooms"), 2);
  EXPECT_EQ(wary.metric("rooms"), 1);
}

// A server in this process, with routes of the test's own.
class AddedRoutes : public ::testing::Test {
 protected:
  ~AddedRoutes() override {
    server.stop();
    if (loop_.joinable()) loop_.join();
  }

  Client start() {
    loop_ = std::thread([this] { server.run(); });
    return Client(static_cast<uint16_t>(std::stoi(std::string(nth_part(server.url(), ':', 2)))));
  }

  Server server{{.port = 0, .sockets = {.request_wait = 2 * kSecond}}};

 private:
  std::thread loop_;
};

TEST_F(AddedRoutes, OneMayAnswerLaterFromAnotherThread) {
  std::promise<std::pair<Request, Reply>> handed_over;
  server.routes().add("POST", "/api/v1/slow/", [&](const Request& asked, const Reply& reply) {
    handed_over.set_value({asked, reply});
  });
  Client client = start();
  client.write(request("POST", "/api/v1/slow/7?a=b", "Content-Length: 4\r\n") + "body");
  const auto [asked, reply] = handed_over.get_future().get();
  reply(text_response(201, concat(asked.path(), " ", asked.body, " ", asked.address)));
  const Answer answer = client.read_answer();
  EXPECT_EQ(answer.status, 201);
  EXPECT_EQ(answer.body, "/api/v1/slow/7 body 127.0.0.1");
}

TEST_F(AddedRoutes, OneThatThrowsOrIsLateCostsOnlyItsRequest) {
  std::promise<Reply> handed_over;
  server.routes().add("GET", "/throws",
                      [](const Request&, const Reply&) { throw std::runtime_error("fault"); });
  server.routes().add("GET", "/late",
                      [&](const Request&, const Reply& reply) { handed_over.set_value(reply); });
  Client client = start();
  EXPECT_EQ(client.get("/throws").status, 500);
  EXPECT_EQ(client.get("/late").status, 503);
  handed_over.get_future().get()(text_response(200, "too late"));
  EXPECT_EQ(client.get("/healthz").body, "ok\n");
}

}  // namespace
}  // namespace cellcade::server
