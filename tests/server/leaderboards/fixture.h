// The leaderboards' routes, with their real threads and database, but with no sockets and with a
// calendar that the test sets.
#pragma once

#include <future>

#include "databases.h"
#include "server/leaderboards/service.h"
#include "server/runs/ranked_run.h"

namespace cellcade::server {

constexpr int64_t kDaySeconds = kDay / kSecond;
constexpr int64_t kMonday = 20'829;  // 11 January 2027

// A run of snake/garden that is left as soon as it has this score. A snake starts with 3.
Replay garden_run(int32_t score, uint32_t seed);
std::string secret_of(std::string_view player);

struct Said : Response {
  std::string text() const { return body ? *body : ""; }
  std::string header(std::string_view name) const;
  // A field of the JSON, as text.
  std::string operator[](std::string_view key) const;
  // The status, and a refusal's code, as in "201" or "409 taken".
  std::string outcome() const;
  // Each entry's rank, name and score, with a star for one's own, as in "1 Ann 5, 2 Bob* 3".
  std::string rows(std::string_view key = "entries") const;
};

class Leaderboards : public EitherDatabase {
 protected:
  // The service starts with its first request, so a test can change the options before that.
  void start();
  void stop() { service_.reset(); }

  // `player` is a name that stands for a secret. Nobody is in the header if it is empty.
  std::future<Said> begin(std::string_view method, std::string_view path,
                          std::string_view body = "", std::string_view player = "");
  // `fields` are more of the body, with a comma before each and with ' for ".
  std::future<Said> begin_to_send(std::string_view player, std::string_view replay,
                                  std::string fields = "");
  Said send(std::string_view player, const Replay& replay, std::string fields = "");
  Said rename(std::string_view player, std::string_view name);
  Said leave(std::string_view player) { return begin("DELETE", "player", "", player).get(); }
  Said get(std::string_view path, std::string_view player = "");
  Said garden(std::string_view parameters = "", std::string_view player = "");
  int64_t metric(std::string_view name);
  // How many rows a table of the database has.
  int64_t count(std::string_view table) const;

  Options options{.leaderboards = {.verify_time = kHour,
                                   .verifying = {kHour, kHour},
                                   .verifiers = 2,
                                   .queue_wait = kHour,
                                   .database_wait = kPatienceMs}};
  std::string address = "192.0.2.1";
  std::atomic<int64_t> now = kMonday * kDaySeconds + 3600;

 private:
  Routes routes_;
  std::unique_ptr<LeaderboardService> service_;
};

}  // namespace cellcade::server
