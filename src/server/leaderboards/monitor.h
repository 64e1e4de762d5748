// Asks the database every second whether it is there, and logs each change of the answer.
#pragma once

#include <atomic>
#include <future>
#include <thread>

#include "server/database/session.h"

namespace cellcade::server {

class Monitor {
 public:
  // It asks once before it returns, which also brings the tables up to date. It throws if their
  // schema is too new, and for any failure if the database is `required`.
  Monitor(const DatabaseSettings& database, bool required);
  Monitor(const Monitor&) = delete;
  Monitor& operator=(const Monitor&) = delete;
  ~Monitor();

  bool is_up() const { return up_; }

 private:
  void ask();
  void note_failure(const DatabaseError& error);
  void keep_asking(std::future<void> stopped);

  Session session_;
  std::atomic<bool> up_ = true;
  std::promise<void> stop_;
  std::thread thread_;
};

}  // namespace cellcade::server
