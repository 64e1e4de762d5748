// Threads that take jobs from a bounded queue. Each has its own way to the database.
#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "server/database/session.h"

namespace cellcade::server {

class Pool {
 public:
  // It must not throw.
  using Job = std::function<void(Session&)>;

  Pool(int32_t threads, int32_t queue_size, const DatabaseSettings& database);
  Pool(const Pool&) = delete;
  Pool& operator=(const Pool&) = delete;
  // Waits for the jobs that have begun, and drops the others.
  ~Pool();

  // Returns false if the queue is full. It never waits for a job.
  [[nodiscard]] bool offer(Job job);
  int32_t waiting() const;

 private:
  void work(Session session);
  // There is none once the pool is stopping.
  std::optional<Job> take();

  const int32_t queue_size_;
  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Job> queue_;
  bool stopping_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace cellcade::server
