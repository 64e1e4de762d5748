// An empty database of either kind, for one test.
#pragma once

#include "server/database/session.h"
#include "server/sockets/program.h"

namespace cellcade::server {

enum class Kind : uint8_t { Sqlite, Postgres };

// Its tests run once on SQLite and once on the PostgreSQL that tests/server/with-postgres.js
// starts.
class EitherDatabase : public ::testing::TestWithParam<Kind> {
 protected:
  void SetUp() override;

  // A file that does not exist yet, or a schema with no tables.
  DataAddress new_database(Kind kind);
  // They are patient, so that a busy machine fails no test.
  DatabaseSettings settings() const { return {.address = data, .patience = kPatienceMs}; }

  Scratch files;
  DataAddress data;
};

// NOLINTNEXTLINE(readability-identifier-naming): GoogleTest finds this by its name.
inline void PrintTo(Kind kind, std::ostream* out) {
  *out << (kind == Kind::Sqlite ? "sqlite" : "postgres");
}

#define ON_BOTH_DATABASES(Suite)                                                       \
  INSTANTIATE_TEST_SUITE_P(On, Suite, ::testing::Values(Kind::Sqlite, Kind::Postgres), \
                           ::testing::PrintToStringParamName())

}  // namespace cellcade::server
