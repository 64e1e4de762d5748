// Where the data is kept: in a SQLite file, or in PostgreSQL.
#pragma once

#include <string>

#include "core/result.h"
#include "core/units.h"

namespace cellcade::server {

struct DataAddress {
  // A path, or a postgresql:// address. That may hold a password, so it is never shown.
  std::string text{};

  bool is_postgres() const;
  // What a message calls it.
  std::string name() const { return is_postgres() ? "the PostgreSQL database" : text; }
};

// Whether the text may be meant as a database's address, in which case no message may quote it.
bool may_hold_password(std::string_view text);
Result<DataAddress> read_data_address(std::string_view text);

// How to open a database.
struct DatabaseSettings {
  DataAddress address{};
  // Whether a missing file and missing tables are made.
  bool creates = true;
  // Whether a file is put into WAL mode, in which reading and writing go on side by side.
  bool write_ahead = true;
  // How long to wait for a connection, a lock or a statement's answer.
  Tick patience = 4 * kSecond;
};

}  // namespace cellcade::server
