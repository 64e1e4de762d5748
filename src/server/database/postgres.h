// A Database in PostgreSQL.
#pragma once

#include <memory>

#include "server/database/address.h"
#include "server/database/database.h"

namespace cellcade::server {

// Whether libpq reads the postgresql:// address as it is meant.
bool is_postgres_address(const std::string& address);
std::unique_ptr<Database> open_postgres(const DatabaseSettings& settings);

}  // namespace cellcade::server
