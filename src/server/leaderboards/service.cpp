#include "server/leaderboards/service.h"

#include <ctime>

#include "server/leaderboards/answers.h"
#include "server/leaderboards/crypto.h"
#include "server/leaderboards/unicode.h"
#include "server/metrics.h"

namespace cellcade::server {
namespace {

using std::chrono::microseconds;
using std::chrono::milliseconds;

constexpr std::string_view kReplaysPath = "/api/v1/replays/";

DatabaseSettings settings_of(const Options& options) {
  return {.address = options.data_address(), .patience = options.leaderboards.database_wait};
}

// What this thread has used. Unlike the time of day, it does not grow when the machine is busy.
microseconds processor_time() {
  timespec used{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
  return microseconds(used.tv_sec * 1'000'000 + used.tv_nsec / 1000);
}

template <class Field>
Response one_field_response(std::string_view name, const Field& value) {
  return json_response(200, JsonWriter().begin_object().field(name, value).end_object().text());
}

}  // namespace

LeaderboardService::LeaderboardService(Catalog catalog, const Options& options, Calendar calendar)
    : catalog_(catalog),
      limits_(options.leaderboards),
      calendar_(std::move(calendar)),
      reads_(limits_.reads, "This address has asked for too much in a short time."),
      writes_(limits_.writes, "This address has sent too much in a short time."),
      player_writes_(limits_.player_writes, "This player has sent too much in a short time."),
      verifying_(limits_.verifying, "This address's runs have taken too long to verify of late."),
      // PostgreSQL may only be starting later than this node.
      monitor_(settings_of(options), options.data && !options.data->is_postgres()),
      readers_(limits_.database_threads, limits_.queue, settings_of(options)),
      writers_(options.data_address().is_postgres() ? limits_.database_threads : 1, limits_.queue,
               settings_of(options)),
      verifiers_(limits_.verifiers, limits_.queue, settings_of(options)) {}

void LeaderboardService::add_to(Routes& routes) {
  using Self = LeaderboardService;
  routes.add("POST", "/api/v1/scores", handler(writes_, verifiers_, &Self::post_score));
  routes.add("GET", "/api/v1/boards", handler(reads_, readers_, &Self::get_leaderboard));
  routes.add("GET", std::string(kReplaysPath), handler(reads_, readers_, &Self::get_replay));
  routes.add("PUT", "/api/v1/player", handler(writes_, writers_, &Self::put_player));
  routes.add("DELETE", "/api/v1/player", handler(writes_, writers_, &Self::delete_player));
  routes.add("GET", "/healthz/leaderboards", [this](const Request&, const Reply& reply) {
    reply(monitor_.is_up() ? text_response(200, "ok\n")
                           : text_response(503, "The database does not answer.\n"));
  });
}

std::string LeaderboardService::metrics() const {
  constexpr auto kPools = std::to_array<std::string_view>({"verifiers", "readers", "writers"});
  const std::array<int64_t, 3> waiting{verifiers_.waiting(), readers_.waiting(),
                                       writers_.waiting()};
  const std::vector<int64_t> refusals(refusals_.begin(), refusals_.end());
  return concat(
      metric("database_up", "Whether the database answers.", monitor_.is_up() ? 1 : 0),
      metric("database_errors_total", "Requests that the database has failed.", database_errors_),
      metric("runs_accepted_total", "New runs that were stored.", accepted_),
      metric("runs_played_total", "Runs that were played to verify them.", verified_),
      metric("verifying_milliseconds_total", "The processor time that this took.",
             verifying_micros_ / 1000),
      metric_by("waiting_requests", "Requests that wait for a thread.", "pool", kPools, waiting),
      metric_by("leaderboard_refusals_total", "Refusals by the leaderboards.", "code",
                names_of(Code()), refusals));
}

void LeaderboardService::post_score(Session& session, const Request& request, const Reply& reply) {
  const Submission sent = read_submission(request.body);
  player_writes_.take(sent.player.secret_hash, now());
  const int64_t sent_at = calendar_();
  const Candidate candidate = screen_run(catalog_, sent.replay, day_at(sent_at));
  const int64_t played_on = day_at(std::max<int64_t>(0, sent_at - sent.age));
  Claim claim{.player = sent.player,
              .fingerprint = candidate.fingerprint,
              .table = candidate.table,
              .group = sent.group,
              .day = candidate.daily.value_or(played_on),
              .daily = candidate.daily.has_value(),
              .sent_at = sent_at};
  bool known = false;
  session.transact(Access::Read, [&](Database& it) { known = Store(it).has(claim); });
  std::optional<VerifiedRun> run;
  if (!known) run = verify(candidate.replay, request.address);

  hand_to(writers_, reply,
          [this, reply, claim = std::move(claim), run = std::move(run)](Session& writer) {
            Receipt receipt;
            writer.transact(Access::Write,
                            [&](Database& it) { receipt = Store(it).add(claim, run); });
            if (receipt.is_new) ++accepted_;
            reply(response_for(receipt));
          });
}

void LeaderboardService::get_leaderboard(Session& session, const Request& request,
                                         const Reply& reply) {
  const LeaderboardQuery query = read_leaderboard_query(catalog_, request, day_at(calendar_()));
  LeaderboardPage page;
  session.transact(Access::Read, [&](Database& it) { page = Store(it).page(query); });
  reply(response_for(page));
}

void LeaderboardService::get_replay(Session& session, const Request& request, const Reply& reply) {
  const std::string_view id = request.path().substr(kReplaysPath.size());
  std::optional<std::string> replay;
  if (is_run_id(id)) {
    session.transact(Access::Read, [&](Database& it) { replay = Store(it).replay(id); });
  }
  if (!replay) throw Refused(Code::NotFound, "There is no such run. It may have been removed.");
  reply(text_response(200, std::move(*replay)));
}

void LeaderboardService::put_player(Session& session, const Request& request, const Reply& reply) {
  const Profile profile = read_profile(request.body);
  player_writes_.take(profile.secret_hash, now());
  session.transact(Access::Write, [&](Database& it) { Store(it).rename(profile); });
  reply(one_field_response("name", profile.name));
}

// A player can always leave, however much they have just sent.
void LeaderboardService::delete_player(Session& session, const Request& request,
                                       const Reply& reply) {
  const std::string secret_hash = read_player_header(request);
  int64_t removed = 0;
  session.transact(Access::Write,
                   [&](Database& it) { removed = Store(it).remove_player(secret_hash); });
  reply(one_field_response("removed", removed));
}

VerifiedRun LeaderboardService::verify(const Replay& replay, const std::string& address) {
  verifying_.take(address, now());
  const microseconds start = processor_time();
  const auto check_time = [&] {
    if (stopping_) throw Refused(Code::Busy, "The server is stopping.");
    if (processor_time() - start < milliseconds(limits_.verify_time)) return;
    throw Refused(Code::TooLong, "The run takes longer to verify than this server allows.");
  };
  const auto count_time = [&] {
    const microseconds used = processor_time() - start;
    ++verified_;
    verifying_micros_ += used.count();
    verifying_.charge(address, now(), static_cast<int32_t>(used / milliseconds(1)));
  };
  try {
    // The text is written anew, so that nothing but the run is kept of what was sent.
    VerifiedRun run{verify_run(replay, check_time), encode_replay(replay)};
    count_time();
    return run;
  } catch (const Refused&) {
    count_time();
    throw;
  }
}

Handler LeaderboardService::handler(RateLimiter& limiter, Pool& pool, Route route) {
  return [this, &limiter, &pool, route](const Request& request, const Reply& reply) {
    attempt(reply, [&] {
      const auto weight = static_cast<int32_t>(1 + request.body.size() / limits_.bytes_per_write);
      limiter.take(request.address, now(), weight);
      hand_to(pool, reply, [this, route, request, reply](Session& session) {
        (this->*route)(session, request, reply);
      });
    });
  };
}

void LeaderboardService::hand_to(Pool& pool, const Reply& reply, Pool::Job job) {
  const auto busy = [] { return Refused(Code::Busy, "The server has too much to do just now."); };
  const Time deadline = now() + limits_.queue_wait;
  const bool queued = pool.offer([this, reply, busy, deadline, job = std::move(job)](Session& it) {
    attempt(reply, [&] {
      if (stopping_ || now() > deadline) throw busy();
      job(it);
    });
  });
  if (!queued) throw busy();
}

void LeaderboardService::attempt(const Reply& reply, const std::function<void()>& work) {
  try {
    work();
  } catch (const Refused& refusal) {
    refuse(reply, refusal);
  } catch (const DatabaseError& error) {
    ++database_errors_;
    // The monitor has said why a database is down.
    if (monitor_.is_up()) log_failure(concat("database-failed error=", printable(error.what())));
    refuse(reply, {Code::Unavailable, "The leaderboards' database is not available.", 5 * kSecond});
  } catch (const std::exception&) {
    // The exception's text is left out, because it may quote the request.
    log_failure("failed route=leaderboards");
    refuse(reply, {Code::Unavailable, "The server has failed.", 5 * kSecond});
  }
}

void LeaderboardService::refuse(const Reply& reply, const Refused& refusal) {
  ++refusals_[static_cast<size_t>(refusal.code())];
  reply(refusal.response());
}

void LeaderboardService::log_failure(std::string_view line) {
  const std::scoped_lock lock(log_mutex_);
  log_.write(line, now());
}

Time LeaderboardService::now() const {
  return (std::chrono::steady_clock::now() - started_at_) / milliseconds(1);
}

}  // namespace cellcade::server
