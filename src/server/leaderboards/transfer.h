// Copies players and runs from one database into another, of either kind.
#pragma once

#include "server/database/database.h"

namespace cellcade::server {

struct Transfer {
  int64_t players = 0;  // In the source.
  int64_t runs = 0;     // In the source.
  int64_t added_runs = 0;
};

// It only adds. A run that the target has already stays as it is, and so does a player's name. A
// ban in either one holds. The target's transaction must be exclusive.
Transfer copy_data(Database& source, Database& target);

}  // namespace cellcade::server
