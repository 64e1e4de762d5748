#include "server/database/sqlite.h"

#include <sqlite3.h>

#include <filesystem>
#include <unordered_map>

namespace cellcade::server {
namespace {

class Sqlite final : public Database {
 public:
  explicit Sqlite(const DatabaseSettings& settings) {
    // To SQLite, a few relative names such as ":memory:" are no files.
    const std::filesystem::path path = std::filesystem::path(".") / settings.address.text;
    const int flags = SQLITE_OPEN_READWRITE | (settings.creates ? SQLITE_OPEN_CREATE : 0);
    sqlite3* opened = nullptr;
    const int status = sqlite3_open_v2(path.c_str(), &opened, flags, nullptr);
    connection_.reset(opened);
    if (status != SQLITE_OK) {
      const int cause = sqlite3_system_errno(opened);
      throw DatabaseError(cause != 0 ? std::generic_category().message(cause)
                                     : sqlite3_errstr(status));
    }
    sqlite3_busy_timeout(opened, settings.patience);
    if (settings.write_ahead) write_ahead(settings.patience);
    // A commit returns only once it is on the disk, and what is deleted is overwritten.
    check(
        execute("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
                "PRAGMA secure_delete = ON; PRAGMA foreign_keys = ON"));
  }

  Dialect dialect() const override {
    return {"INTEGER PRIMARY KEY AUTOINCREMENT",
            "SELECT name FROM sqlite_master WHERE type = 'table'"};
  }

  void begin(Access access) override {
    run(access == Access::Read ? "BEGIN" : "BEGIN IMMEDIATE", {});
  }

  // A file has only one writer at a time, which so holds every name already.
  void lock(std::string_view /*name*/) override {}

  Rows run(const std::string& sql, const Values& values) override {
    sqlite3_stmt* statement = prepare(sql);
    for (int32_t i = 0; i < size_of(values); ++i) bind(statement, i + 1, values[i]);
    Rows rows;
    while (sqlite3_step(statement) == SQLITE_ROW) rows.push_back(row_of(statement));
    // This repeats the error of the last step, if that had one.
    check(sqlite3_reset(statement));
    sqlite3_clear_bindings(statement);
    return rows;
  }

 private:
  using Connection = std::unique_ptr<sqlite3, decltype(&sqlite3_close)>;
  using Statement = std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)>;

  static Row row_of(sqlite3_stmt* statement) {
    Row row;
    for (int column = 0; column < sqlite3_column_count(statement); ++column) {
      const auto* text = reinterpret_cast<const char*>(sqlite3_column_text(statement, column));
      row.columns.emplace_back(text != nullptr ? text : "");
    }
    return row;
  }

  void check(int status) const {
    if (status != SQLITE_OK) throw DatabaseError(sqlite3_errmsg(connection_.get()));
  }

  int execute(const char* script) {
    return sqlite3_exec(connection_.get(), script, nullptr, nullptr, nullptr);
  }

  // If two connections change the mode at once, one of them fails without waiting for the other.
  void write_ahead(Tick patience) {
    constexpr Tick kPause = 10;
    int status = execute("PRAGMA journal_mode = WAL");
    for (Tick waited = 0; status == SQLITE_BUSY && waited < patience; waited *= 2) {
      waited += sqlite3_sleep(kPause + waited);
      status = execute("PRAGMA journal_mode = WAL");
    }
    check(status);
  }

  sqlite3_stmt* prepare(const std::string& sql) {
    if (const auto kept = statements_.find(sql); kept != statements_.end()) {
      return kept->second.get();
    }
    sqlite3_stmt* statement = nullptr;
    check(sqlite3_prepare_v2(connection_.get(), sql.c_str(), -1, &statement, nullptr));
    statements_.emplace(sql, Statement(statement, sqlite3_finalize));
    return statement;
  }

  void bind(sqlite3_stmt* statement, int32_t number, const Value& value) const {
    const int index = sqlite3_bind_parameter_index(statement, concat("$", number).c_str());
    if (const auto* text = std::get_if<std::string_view>(&value)) {
      // A null pointer would be bound as NULL.
      const char* start = text->empty() ? "" : text->data();
      check(sqlite3_bind_text(statement, index, start, size_of(*text), SQLITE_STATIC));
    } else {
      check(sqlite3_bind_int64(statement, index, std::get<int64_t>(value)));
    }
  }

  Connection connection_{nullptr, sqlite3_close};
  std::unordered_map<std::string, Statement> statements_;
};

}  // namespace

std::unique_ptr<Database> open_sqlite(const DatabaseSettings& settings) {
  return std::make_unique<Sqlite>(settings);
}

}  // namespace cellcade::server
