#include "server/leaderboards/monitor.h"

#include "server/database/schema.h"
#include "server/leaderboards/unicode.h"
#include "server/log.h"

namespace cellcade::server {

Monitor::Monitor(const DatabaseSettings& database, bool required) : session_(database) {
  try {
    ask();
  } catch (const DatabaseError& error) {
    if (required || dynamic_cast<const SchemaTooNew*>(&error) != nullptr) {
      throw std::runtime_error(concat("cannot use ", database.address.name(), ": ", error.what()));
    }
    note_failure(error);
  }
  thread_ = std::thread(&Monitor::keep_asking, this, stop_.get_future());
}

Monitor::~Monitor() {
  stop_.set_value();
  thread_.join();
}

void Monitor::ask() {
  session_.transact(Access::Read, [](Database& it) { schema_version(it, current_schema()); });
  if (!up_.exchange(true)) log_line("database-up");
}

void Monitor::note_failure(const DatabaseError& error) {
  if (up_.exchange(false)) log_line(concat("database-down error=", printable(error.what())));
}

void Monitor::keep_asking(std::future<void> stopped) {
  while (stopped.wait_for(std::chrono::seconds(1)) == std::future_status::timeout) {
    try {
      ask();
    } catch (const DatabaseError& error) {
      note_failure(error);
    }
  }
}

}  // namespace cellcade::server
