// The tables, as the steps that make each version of them from the one before.
#pragma once

#include <span>

#include "server/database/database.h"

namespace cellcade::server {

// It returns the statements of one step. Once released, a step never changes.
using Migration = std::vector<std::string> (*)(const Dialect& dialect);
using Schema = std::span<const Migration>;

Schema current_schema();

class SchemaTooNew : public DatabaseError {
 public:
  using DatabaseError::DatabaseError;
};

// How many of the schema's steps the database has taken. It throws SchemaTooNew if that is more
// than there are.
int32_t schema_version(Database& database, Schema schema);
// Takes the missing steps, all or none. Any number of nodes may do so at once. Unless it `creates`,
// it refuses a database that has taken no step yet.
void migrate(Database& database, Schema schema, bool creates);

}  // namespace cellcade::server
