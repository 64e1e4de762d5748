// Decides whether a replay may enter a leaderboard, and what it is worth. It believes nothing but
// the replay's inputs. Both steps throw Refused.
#pragma once

#include <functional>

#include "run/replay.h"

namespace cellcade::server {

// A run that nothing speaks against, short of playing it.
struct Candidate {
  Replay replay{};
  std::string table{};
  // The same for every text of the run, and for every log of inputs that plays out in the same way.
  std::string fingerprint{};
  std::optional<int64_t> daily{};  // The day whose challenge it is.
};

struct Verdict {
  int32_t score = 0;
  Tick time = 0;
  int32_t cost = 0;  // The better the result is, the lower this is.
};

// The cheap step, which plays nothing.
Candidate screen_run(Catalog catalog, std::string_view text, int64_t today);
// Plays the run, and stops soon after it first differs from the replay. `check_time` is called
// every few milliseconds at the least, and throws to give up.
Verdict verify_run(const Replay& replay, const std::function<void()>& check_time);

}  // namespace cellcade::server
