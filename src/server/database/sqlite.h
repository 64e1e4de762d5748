// A Database in a SQLite file.
#pragma once

#include <memory>

#include "server/database/address.h"
#include "server/database/database.h"

namespace cellcade::server {

std::unique_ptr<Database> open_sqlite(const DatabaseSettings& settings);

}  // namespace cellcade::server
