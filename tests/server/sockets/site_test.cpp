// The static site, with the headers of docs/hosting.md.
#include "program.h"

namespace cellcade::server {
namespace {

constexpr const char* kOfSnake = R"(<template data-game="snake">)";

std::string page_with(std::string_view server) {
  return concat(R"(<meta name="cellcade-server" content=")", server, R"("><p>Cellcade)");
}

class StaticSite : public ::testing::Test {
 protected:
  static std::string make_site(const Scratch& in) {
    in.write("private.txt", "private");
    in.write("site-private/private.txt", "private");
    in.write("site/.private", "private");
    in.write("site/index.html", page_with(""));
    in.write("site/index.html.br", "packed page");
    in.write("site/cellcade.html", page_with(""));
    in.write("site/cellcade-1234.wasm", "plain");
    in.write("site/cellcade-1234.wasm.br", "brotli");
    in.write("site/cellcade-1234.wasm.gz", "gzip");
    in.write("site/sw.js", "worker");
    in.write("site/examples/index.html", page_with(""));
    in.write("site/snake/index.html", page_with("") + kOfSnake);
    in.write("site/snake/preview.jpg", "picture");
    in.write("site/two words.txt", "spaced");
    return in.path("site");
  }

  Scratch files;
  Program server{{"--site", make_site(files)}};
};

TEST_F(StaticSite, AHashedFileIsKeptForGoodAndTheRestIsChecked) {
  Answer wasm = server.get("/cellcade-1234.wasm?v=1");
  EXPECT_EQ(wasm.body, "plain");
  EXPECT_EQ(wasm.headers["content-type"], "application/wasm");
  EXPECT_EQ(wasm.headers["cache-control"], "max-age=31536000, immutable");
  EXPECT_EQ(wasm.headers["access-control-allow-origin"], "*");
  EXPECT_EQ(server.get("/sw.js").headers["content-type"], "text/javascript");
  for (const char* path : {"/", "/sw.js", "/cellcade.html"}) {
    EXPECT_EQ(server.get(path).headers["cache-control"], "no-cache") << path;
  }
  EXPECT_EQ(server.get("/cellcade-5678.wasm").headers["cache-control"], "no-store");
  EXPECT_EQ(server.get("/two%20words.txt").body, "spaced");
}

TEST_F(StaticSite, AGamesPageLearnsOfTheServerToo) {
  EXPECT_EQ(server.get("/snake/").body, page_with("./") + kOfSnake);
  EXPECT_EQ(server.get("/snake/preview.jpg").headers["content-type"], "image/jpeg");
}

TEST_F(StaticSite, TheBestAcceptedEncodingIsSent) {
  for (const auto& [accepted, encoding, body] : {std::tuple{"gzip, deflate, br", "br", "brotli"},
                                                 {"gzip", "gzip", "gzip"},
                                                 {"br;q=0.0, GZIP;q=0.5", "gzip", "gzip"},
                                                 {"zebra", "", "plain"}}) {
    Answer answer =
        server.get("/cellcade-1234.wasm", concat("Accept-Encoding: ", accepted, "\r\n"));
    EXPECT_EQ(answer.body, body);
    EXPECT_EQ(answer.headers["content-encoding"], encoding);
    EXPECT_EQ(answer.headers["content-type"], "application/wasm");
    EXPECT_EQ(answer.headers["vary"], "Accept-Encoding");
  }
  EXPECT_EQ(server.get("/sw.js", "Accept-Encoding: br\r\n").body, "worker");
}

TEST_F(StaticSite, ThePagesAreToldOfTheServerUnlessTheyNameOne) {
  for (const char* path : {"/", "/index.html", "/cellcade.html"}) {
    EXPECT_EQ(server.get(path, "Accept-Encoding: br\r\n").body, page_with("./")) << path;
  }
  EXPECT_EQ(server.get("/examples/").body, page_with(""));
  files.write("site/index.html", page_with("https://rooms.test/"));
  EXPECT_EQ(server.get("/").body, page_with("https://rooms.test/"));
  EXPECT_EQ(server.get("/", "Accept-Encoding: br\r\n").body, "packed page");
}

TEST_F(StaticSite, AFileIsSentAgainOnlyIfItHasChanged) {
  Client client = server.connect();
  const std::string known =
      concat("If-None-Match: W/", client.get("/sw.js").headers["etag"], "\r\n");
  Answer same = client.get("/sw.js", known);
  EXPECT_EQ(same.status, 304);
  EXPECT_EQ(same.headers["cache-control"], "no-cache");
  std::filesystem::remove_all(files.path("site"));
  EXPECT_EQ(client.get("/sw.js", known).status, 404);
  files.write("site/sw.js", "a new worker");
  EXPECT_EQ(client.get("/sw.js", known).body, "a new worker");
}

TEST_F(StaticSite, HeadHasTheLengthAndNoBody) {
  Client client = server.connect();
  client.write(request("HEAD", "/sw.js", "Connection: close\r\n"));
  EXPECT_EQ(client.read_answer(false).headers["content-length"], "6");
  EXPECT_EQ(client.read_to_end(), "");
}

TEST_F(StaticSite, AnEscapedHashAndAFolderAreRedirected) {
  for (const auto& [target, location] : {std::pair{"/%23room=ABCDEFGH", "./#room=ABCDEFGH"},
                                         {"/index.html%23a%23b", "./index.html#a%23b"},
                                         {"/%23a/b", "./../#a/b"},
                                         {"/snake/%23a", "./../snake/#a"},
                                         {"/examples?a=1", "./examples/?a=1"}}) {
    Answer answer = server.get(target);
    EXPECT_EQ(answer.status, 302) << target;
    EXPECT_EQ(answer.headers["location"], location);
  }
  EXPECT_EQ(server.get("//elsewhere.test/%23a").status, 404);
}

TEST_F(StaticSite, NothingLeadsOutOfTheFolder) {
  std::filesystem::create_symlink(files.path("private.txt"), files.path("site/link.txt"));
  std::filesystem::create_symlink(files.path("private.txt"), files.path("site/sw.js.br"));
  std::filesystem::create_symlink(files.path("site-private"), files.path("site/beside"));
  for (const std::string& target : std::vector<std::string>{
           "/../private.txt", "/%2e%2e/private.txt", "/examples/..%2f..%2fprivate.txt",
           "/..\\private.txt", "/" + files.path("private.txt"), "../private.txt", "/.private",
           "/link.txt", "/beside/private.txt", "/sw.js%00", "/sw.js%", "/sw.js%4", "/%zz",
           "/" + std::string(5000, 'a')}) {
    EXPECT_EQ(server.get(target).status, 404) << target;
  }
  EXPECT_EQ(server.get("/sw.js", "Accept-Encoding: br\r\n").body, "worker");
}

TEST_F(StaticSite, ADownloadThatIsNeverReadHoldsUpNeitherOthersNorTheStop) {
  files.write("site/large.bin", std::string(size_t{20} * 1024 * 1024, 'x'));
  Client stuck = server.connect();
  stuck.write(request("GET", "/large.bin"));
  EXPECT_EQ(stuck.read_answer(false).status, 200);
  EXPECT_EQ(server.get("/sw.js").body, "worker");
  server.signal(SIGTERM);
  EXPECT_EQ(server.exit_status(), 0);
}

}  // namespace
}  // namespace cellcade::server
