// The routes of the leaderboards. The rooms' thread only counts a request against its address, and
// hands it to a pool: runs go to the verifiers and then to the writers, and questions to the
// readers. docs/leaderboard-server.md describes the routes.
#pragma once

#include "server/http/api.h"
#include "server/http/routes.h"
#include "server/leaderboards/monitor.h"
#include "server/leaderboards/pool.h"
#include "server/leaderboards/rate_limiter.h"
#include "server/leaderboards/store.h"
#include "server/log.h"
#include "server/options.h"

namespace cellcade::server {

class LeaderboardService {
 public:
  // It gives the seconds since 1970, and any thread may call it.
  using Calendar = std::function<int64_t()>;

  // It throws std::runtime_error if the data is of a newer release, or if a file that the options
  // name cannot be used. With any other trouble it answers 503 until that has passed.
  LeaderboardService(
      Catalog catalog, const Options& options,
      Calendar calendar = [] { return std::time(nullptr); });
  // Gives up the runs that are being verified, and the requests that are waiting.
  ~LeaderboardService() { stopping_ = true; }

  // The routes must not be called once this is gone.
  void add_to(Routes& routes);
  // In the text format of Prometheus.
  std::string metrics() const;

 private:
  using Route = void (LeaderboardService::*)(Session&, const Request&, const Reply&);

  void post_score(Session& session, const Request& request, const Reply& reply);
  void get_leaderboard(Session& session, const Request& request, const Reply& reply);
  void get_replay(Session& session, const Request& request, const Reply& reply);
  void put_player(Session& session, const Request& request, const Reply& reply);
  void delete_player(Session& session, const Request& request, const Reply& reply);

  VerifiedRun verify(const Replay& replay, const std::string& address);
  Handler handler(RateLimiter& limiter, Pool& pool, Route route);
  void hand_to(Pool& pool, const Reply& reply, Pool::Job job);
  // Does the work, and answers for it if it throws.
  void attempt(const Reply& reply, const std::function<void()>& work);
  void refuse(const Reply& reply, const Refused& refusal);
  void log_failure(std::string_view line);
  Time now() const;

  const Catalog catalog_;
  const LeaderboardLimits limits_;
  const Calendar calendar_;
  const std::chrono::steady_clock::time_point started_at_ = std::chrono::steady_clock::now();

  RateLimiter reads_;
  RateLimiter writes_;
  RateLimiter player_writes_;
  RateLimiter verifying_;

  std::atomic<int64_t> accepted_ = 0;
  std::atomic<int64_t> verified_ = 0;
  std::atomic<int64_t> verifying_micros_ = 0;
  std::atomic<int64_t> database_errors_ = 0;
  std::array<std::atomic<int64_t>, names_of(Code()).size()> refusals_{};
  std::mutex log_mutex_;
  LimitedLog log_;
  std::atomic<bool> stopping_ = false;

  // The threads come last, because they use all the rest, and the verifiers also use the writers.
  Monitor monitor_;
  Pool readers_;
  Pool writers_;
  Pool verifiers_;
};

}  // namespace cellcade::server
