// One thread's way to the database. It connects when it is first used, and again after a failure.
#pragma once

#include <functional>
#include <memory>

#include "server/database/address.h"
#include "server/database/database.h"

namespace cellcade::server {

// Connects, and leaves the tables as they are.
std::unique_ptr<Database> open_database(const DatabaseSettings& settings);

class Session {
 public:
  explicit Session(DatabaseSettings settings) : settings_(std::move(settings)) {}

  // Connects and brings the tables up to date, unless that has been done.
  Database& connect();
  // Does the work in a transaction, and returns once that is committed to the disk. If the work
  // throws, nothing of it is kept. After a DatabaseError, either all of it or nothing is.
  void transact(Access access, const std::function<void(Database&)>& work);

 private:
  void begin(Access access);
  void roll_back();

  DatabaseSettings settings_;
  std::unique_ptr<Database> database_;
};

}  // namespace cellcade::server
