// What the leaderboards allow. docs/leaderboard-server.md lists these limits.
#pragma once

#include <algorithm>
#include <thread>

#include "server/rooms/limits.h"

namespace cellcade::server {

// One core is left to the rooms.
inline int32_t usual_verifiers() {
  return std::clamp(static_cast<int32_t>(std::thread::hardware_concurrency()) - 1, 1, 8);
}

struct LeaderboardLimits {
  // A whole classroom may share one address, and come online together with a backlog of runs.
  Rate reads{1200, 1200};       // Of one address.
  Rate writes{2000, 600};       // Of one address.
  Rate player_writes{120, 60};  // Of one player.
  // A run is kept for good, so a request counts once more for each so many bytes of its body.
  size_t bytes_per_write = size_t{16} * 1024;

  // These two are in milliseconds of processor time.
  Tick verify_time = 5 * kSecond;  // Of one run.
  Rate verifying{60'000, 15'000};  // Of one address's runs together.

  int32_t verifiers = usual_verifiers();
  // So many threads read the database, and as many write to PostgreSQL.
  int32_t database_threads = 2;
  // How many requests may wait for each pool of threads, and for how long.
  int32_t queue = 256;
  Tick queue_wait = 4 * kSecond;
  Tick database_wait = 4 * kSecond;
};

}  // namespace cellcade::server
