#include "databases.h"

#include "server/leaderboards/crypto.h"

namespace cellcade::server {
namespace {

const char* postgres_address() { return std::getenv("CELLCADE_TEST_POSTGRES"); }

}  // namespace

void EitherDatabase::SetUp() {
  if (GetParam() == Kind::Postgres && postgres_address() == nullptr) {
    ASSERT_EQ(std::getenv("CI"), nullptr) << "Under CI, nothing may be skipped.";
    GTEST_SKIP() << "Run this through tests/server/with-postgres.js.";
  }
  data = new_database(GetParam());
}

DataAddress EitherDatabase::new_database(Kind kind) {
  const std::string name = "test_" + new_run_id();
  if (kind == Kind::Sqlite) return {files.path(name)};
  const std::string address = concat(postgres_address());
  open_database({.address = {address}, .patience = kPatienceMs})->run("CREATE SCHEMA " + name);
  return {concat(address, "?options=-csearch_path%3D", name)};
}

}  // namespace cellcade::server
