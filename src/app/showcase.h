// The bots that play on the home cards, until nobody has pressed anything for a few seconds.
#pragma once

#include <memory>
#include <vector>

#include "app/session.h"

namespace cellcade {

// A run with bots in every seat. The game has a bot.
Run run_of_bots(const Plan& plan);
// Whether it is time for a fresh one.
bool has_had_its_turn(const Session& demo, double now_ms);

class Showcase {
 public:
  void stir(double now_ms) { stirred_ms_ = now_ms; }
  bool awake(double now_ms) const;
  void advance(Catalog catalog, Clock clock);
  // Null for a game that has no bot, or before the first `advance`.
  const Session* session(int32_t game) const {
    return game < size_of(sessions_) ? sessions_[game].get() : nullptr;
  }

  bool restless = false;

 private:
  std::vector<std::unique_ptr<Session>> sessions_;
  double stirred_ms_ = 0;
  uint32_t dealt_ = 0;
};

}  // namespace cellcade
