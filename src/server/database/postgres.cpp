#include "server/database/postgres.h"

#include <libpq-fe.h>
#include <poll.h>

#include <algorithm>
#include <array>
#include <chrono>

namespace cellcade::server {
namespace {

using Clock = std::chrono::steady_clock;
using std::chrono::milliseconds;

// The numbers of the types BIGINT and TEXT, which are the same in every PostgreSQL.
constexpr Oid kIntegerType = 20;
constexpr Oid kTextType = 25;
constexpr Tick kExclusivePatience = kHour;

std::string first_line(std::string_view text) { return std::string(take_until(text, '\n')); }

// The server gives up when this side does, so that a node which has hung leaves no locks behind.
std::string time_limits(std::string_view scope, Tick patience) {
  return concat("SET ", scope, " statement_timeout = ", patience, "; SET ", scope,
                " idle_in_transaction_session_timeout = ", patience, ";");
}

// libpq's plain calls would wait for ever for a server that hangs, so this uses those that do not
// block, and does the waiting itself.
class Postgres final : public Database {
 public:
  explicit Postgres(const DatabaseSettings& settings) : usual_patience_(settings.patience) {
    const std::string seconds = concat(std::clamp(settings.patience / kSecond, 2, 10));
    // The address overrides what stands before it here, and is overridden by what follows.
    const auto keys = std::to_array<const char*>(
        {"connect_timeout", "application_name", "dbname", "client_encoding", nullptr});
    const auto values = std::to_array<const char*>(
        {seconds.c_str(), "cellcade-server", settings.address.text.c_str(), "UTF8", nullptr});
    connection_.reset(PQconnectdbParams(keys.data(), values.data(), 1));
    if (PQstatus(get()) != CONNECTION_OK || PQsetnonblocking(get(), 1) != 0) lose();
    // libpq would print the server's notices into the log.
    PQsetNoticeProcessor(get(), [](void*, const char*) {}, nullptr);
    // A commit must return only once it is on the disk, whatever the server's default is.
    execute(concat(time_limits("SESSION", patience_),
                   "SELECT set_config('synchronous_commit', 'on', false) "
                   "WHERE current_setting('synchronous_commit') = 'off'"));
  }

  Dialect dialect() const override {
    return {"BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY",
            "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"};
  }

  // Writers share one lock, which an exclusive one has to itself.
  void begin(Access access) override {
    patience_ = access == Access::Exclusive ? kExclusivePatience : usual_patience_;
    if (access == Access::Read) return execute("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
    const bool shares = access == Access::Write;
    execute(concat("BEGIN ISOLATION LEVEL READ COMMITTED;",
                   shares ? "" : time_limits("LOCAL", patience_), "SELECT pg_advisory_xact_lock",
                   shares ? "_shared" : "", "(hashtextextended('cellcade', 0))"));
  }

  void lock(std::string_view name) override {
    run("SELECT pg_advisory_xact_lock(hashtextextended($1, 0))", {name});
  }

  Rows run(const std::string& sql, const Values& values) override {
    std::vector<std::string> texts;
    std::vector<Oid> types;
    for (const Value& value : values) {
      texts.push_back(std::visit([](auto it) { return concat(it); }, value));
      types.push_back(std::holds_alternative<int64_t>(value) ? kIntegerType : kTextType);
    }
    std::vector<const char*> pointers(texts.size());
    std::ranges::transform(texts, pointers.begin(), [](const auto& it) { return it.c_str(); });
    const int sent = PQsendQueryParams(get(), sql.c_str(), size_of(values), types.data(),
                                       pointers.data(), nullptr, nullptr, 0);
    if (sent == 0) lose();
    return receive();
  }

 private:
  using Answer = std::unique_ptr<PGresult, decltype(&PQclear)>;

  static Rows rows_of(const PGresult* answer) {
    Rows rows(PQntuples(answer));
    for (int row = 0; row < size_of(rows); ++row) {
      for (int column = 0; column < PQnfields(answer); ++column) {
        rows[row].columns.emplace_back(PQgetvalue(answer, row, column));
      }
    }
    return rows;
  }

  PGconn* get() const { return connection_.get(); }

  [[noreturn]] void lose() const { throw ConnectionLost(first_line(PQerrorMessage(get()))); }

  void execute(const std::string& script) {
    if (PQsendQuery(get(), script.c_str()) == 0) lose();
    receive();
  }

  // Returns the rows of the last statement that was sent.
  Rows receive() {
    const Clock::time_point deadline = Clock::now() + milliseconds(patience_);
    while (const int unsent = PQflush(get())) {
      if (unsent < 0) lose();
      wait_for(POLLIN | POLLOUT, deadline);
    }
    Rows rows;
    std::optional<std::string> error;
    while (const Answer answer = next_answer(deadline)) {
      rows = rows_of(answer.get());
      if (PQresultStatus(answer.get()) != PGRES_FATAL_ERROR) continue;
      // The lines after the first may quote the statement's values.
      error = first_line(PQresultErrorMessage(answer.get()));
    }
    if (PQstatus(get()) != CONNECTION_OK) lose();
    if (error) throw DatabaseError(*error);
    return rows;
  }

  Answer next_answer(Clock::time_point deadline) {
    while (PQisBusy(get()) != 0) wait_for(POLLIN, deadline);
    return {PQgetResult(get()), PQclear};
  }

  void wait_for(int16_t events, Clock::time_point deadline) {
    const int64_t left = std::chrono::ceil<milliseconds>(deadline - Clock::now()).count();
    pollfd socket{PQsocket(get()), events, 0};
    if (left <= 0 || poll(&socket, 1, static_cast<int>(left)) == 0) {
      throw DatabaseError(concat("no answer within ", patience_, " ms"));
    }
    if (PQconsumeInput(get()) == 0) lose();
  }

  const Tick usual_patience_;
  Tick patience_ = usual_patience_;  // That of the transaction at hand.
  std::unique_ptr<PGconn, decltype(&PQfinish)> connection_{nullptr, PQfinish};
};

}  // namespace

bool is_postgres_address(const std::string& address) {
  // With a bare @ or / in it, part of a password is taken for a host or a port, which errors name.
  const size_t at = address.rfind('@');
  const size_t start = address.find("://") + 3;
  if (at != std::string::npos && address.find_first_of("@/", start) != at) return false;
  PQconninfoOption* options = PQconninfoParse(address.c_str(), nullptr);
  const bool understood = options != nullptr;
  PQconninfoFree(options);
  return understood;
}

std::unique_ptr<Database> open_postgres(const DatabaseSettings& settings) {
  return std::make_unique<Postgres>(settings);
}

}  // namespace cellcade::server
