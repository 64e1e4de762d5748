// What a shared run says of itself, in a message and on a picture.
#pragma once

#include "run/challenge.h"
#include "run/medals.h"
#include "run/replay.h"

namespace cellcade {

// A run's result, and what it was played as.
struct Showing {
  Performance performance;
  bool daily = false;
  std::optional<Challenge> answers{};  // The challenge that the run took up.
};

// "Daily #5 · Blocks: two minutes, no hold" or "Snake · Garden".
Message occasion_words(const Plan& plan, const Showing& showing);
// "Gold medal", or "Practice". It may be empty.
Message standing_words(const Replay& replay, const Showing& showing);
// The lines that go before the link.
Message challenge_words(std::string_view site, const Replay& replay, const Showing& showing);

}  // namespace cellcade
