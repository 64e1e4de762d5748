#include "server/leaderboards/pool.h"

namespace cellcade::server {

Pool::Pool(int32_t threads, int32_t queue_size, const DatabaseSettings& database)
    : queue_size_(queue_size) {
  while (size_of(threads_) < threads) threads_.emplace_back(&Pool::work, this, Session(database));
}

Pool::~Pool() {
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
  }
  changed_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

bool Pool::offer(Job job) {
  {
    const std::scoped_lock lock(mutex_);
    if (size_of(queue_) >= queue_size_) return false;
    queue_.push_back(std::move(job));
  }
  changed_.notify_one();
  return true;
}

int32_t Pool::waiting() const {
  const std::scoped_lock lock(mutex_);
  return size_of(queue_);
}

void Pool::work(Session session) {
  while (const std::optional<Job> job = take()) (*job)(session);
}

std::optional<Pool::Job> Pool::take() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return stopping_ || !queue_.empty(); });
  if (stopping_) return std::nullopt;
  Job job = std::move(queue_.front());
  queue_.pop_front();
  return job;
}

}  // namespace cellcade::server
