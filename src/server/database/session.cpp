#include "server/database/session.h"

#include "server/database/postgres.h"
#include "server/database/schema.h"
#include "server/database/sqlite.h"

namespace cellcade::server {

std::unique_ptr<Database> open_database(const DatabaseSettings& settings) {
  return settings.address.is_postgres() ? open_postgres(settings) : open_sqlite(settings);
}

Database& Session::connect() {
  if (!database_) {
    std::unique_ptr<Database> opened = open_database(settings_);
    migrate(*opened, current_schema(), settings_.creates);
    database_ = std::move(opened);
  }
  return *database_;
}

void Session::transact(Access access, const std::function<void(Database&)>& work) {
  try {
    begin(access);
    work(*database_);
    database_->run("COMMIT");
  } catch (const DatabaseError&) {
    database_.reset();
    throw;
  } catch (...) {
    roll_back();
    throw;
  }
}

// A connection that was idle while the database restarted finds that out only now.
void Session::begin(Access access) {
  if (database_) {
    try {
      return database_->begin(access);
    } catch (const ConnectionLost&) {
      database_.reset();
    }
  }
  connect().begin(access);
}

void Session::roll_back() {
  try {
    if (database_) database_->run("ROLLBACK");
  } catch (const DatabaseError&) {
    database_.reset();
  }
}

}  // namespace cellcade::server
