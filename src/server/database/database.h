// One connection to SQLite or to PostgreSQL. Statements are written once, in the SQL that both
// understand, and values reach them only as the parameters $1, $2 and so on.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

#include "core/text.h"

namespace cellcade::server {

// Its text is one line, and holds neither a password nor a statement's values.
class DatabaseError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// The other end has closed the connection, as it does when it restarts.
class ConnectionLost : public DatabaseError {
 public:
  using DatabaseError::DatabaseError;
};

using Value = std::variant<int64_t, std::string_view>;
using Values = std::vector<Value>;

struct Row {
  std::vector<std::string> columns;  // NULL is an empty text.

  const std::string& text(size_t column) const { return columns.at(column); }
  int64_t integer(size_t column) const { return std::stoll(text(column)); }
};

using Rows = std::vector<Row>;

enum class Access : uint8_t {
  Read,       // It sees the database as it was at one moment, and waits for nobody.
  Write,      // It must `lock` whatever another writer could be changing too.
  Exclusive,  // It is the only writer, and may take long.
};

// The few things that the two databases spell differently.
struct Dialect {
  // The type of a primary key that counts up by itself, and never gives a number twice.
  std::string_view counter;
  // A query for the names of all tables.
  std::string_view list_tables;
};

// Only one thread at a time may use it. Every function throws DatabaseError if it fails, and the
// connection is then fit only to be closed.
class Database {
 public:
  Database() = default;
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;
  virtual ~Database() = default;

  virtual Dialect dialect() const = 0;
  virtual void begin(Access access) = 0;
  // Waits until no other transaction holds this name, and then holds it until this one ends.
  virtual void lock(std::string_view name) = 0;
  // Runs one statement.
  virtual Rows run(const std::string& sql, const Values& values) = 0;

  Rows run(const std::string& sql) { return run(sql, {}); }
  // Runs a statement whose answer is one whole number. There is none for NULL, or for no row.
  std::optional<int64_t> integer(const std::string& sql, const Values& values = {}) {
    const Rows rows = run(sql, values);
    if (rows.empty() || rows[0].text(0).empty()) return std::nullopt;
    return rows[0].integer(0);
  }
};

}  // namespace cellcade::server
