#include "server/database/schema.h"

#include <algorithm>
#include <array>

#include "core/units.h"

namespace cellcade::server {
namespace {

// `players` and `runs` are the data. The other three tables follow from them, and
// leaderboards/standings.h explains those.
std::vector<std::string> version_1(const Dialect& dialect) {
  return {
      concat("CREATE TABLE players (number ", dialect.counter, R"(,
        secret_hash TEXT NOT NULL UNIQUE,
        name TEXT NOT NULL,
        banned INTEGER NOT NULL DEFAULT 0))"),
      // A better result has a lower `cost`, and of two equal ones the earlier has the lower number.
      // `standing` is both in one, so that it alone orders the runs.
      concat("CREATE TABLE runs (number ", dialect.counter, R"(,
        id TEXT NOT NULL UNIQUE,
        player BIGINT NOT NULL REFERENCES players (number),
        fingerprint TEXT NOT NULL,
        table_name TEXT NOT NULL,
        group_name TEXT NOT NULL,
        day BIGINT NOT NULL,
        cost BIGINT NOT NULL,
        standing BIGINT GENERATED ALWAYS AS (cost * 4294967296 + number) STORED UNIQUE,
        score BIGINT NOT NULL,
        duration BIGINT NOT NULL,
        sent_at BIGINT NOT NULL,
        replay TEXT NOT NULL,
        UNIQUE (fingerprint, group_name)))"),
      "CREATE INDEX runs_of_player ON runs (player, table_name, group_name, day, standing)",
      concat("CREATE TABLE leaderboards (number ", dialect.counter, R"(,
        table_name TEXT NOT NULL,
        group_name TEXT NOT NULL,
        first_day BIGINT NOT NULL,
        last_day BIGINT NOT NULL,
        UNIQUE (table_name, group_name, first_day, last_day)))"),
      R"(CREATE TABLE entries (
        leaderboard BIGINT NOT NULL,
        standing BIGINT NOT NULL,
        player BIGINT NOT NULL,
        PRIMARY KEY (leaderboard, standing),
        UNIQUE (player, leaderboard)))",
      R"(CREATE TABLE segments (
        leaderboard BIGINT NOT NULL,
        start BIGINT NOT NULL,
        size BIGINT NOT NULL,
        PRIMARY KEY (leaderboard, start)))",
  };
}

}  // namespace

Schema current_schema() {
  static constexpr auto kSteps = std::to_array<Migration>({version_1});
  return kSteps;
}

int32_t schema_version(Database& database, Schema schema) {
  const Rows tables = database.run(std::string(database.dialect().list_tables));
  const auto holds_versions = [](const Row& table) { return table.text(0) == "cellcade_schema"; };
  if (std::ranges::none_of(tables, holds_versions)) return 0;
  const int64_t version = database.integer("SELECT max(version) FROM cellcade_schema").value_or(0);
  if (version > size_of(schema)) {
    throw SchemaTooNew(concat("its schema has version ", version,
                              ", which needs a newer cellcade-server; this one reads up to ",
                              size_of(schema)));
  }
  return static_cast<int32_t>(version);
}

void migrate(Database& database, Schema schema, bool creates) {
  const int32_t found = schema_version(database, schema);
  if (found == size_of(schema)) return;
  if (found == 0 && !creates) throw DatabaseError("it holds no leaderboards");
  database.begin(Access::Exclusive);
  database.run("CREATE TABLE IF NOT EXISTS cellcade_schema (version INTEGER PRIMARY KEY)");
  // Another node may have taken the steps while this one has waited.
  for (int32_t taken = schema_version(database, schema); taken < size_of(schema); ++taken) {
    for (const std::string& statement : schema[taken](database.dialect())) database.run(statement);
    database.run("INSERT INTO cellcade_schema (version) VALUES ($1)", {taken + 1});
  }
  database.run("COMMIT");
}

}  // namespace cellcade::server
