// The bots that play on the home cards.
#pragma once

#include <map>
#include <memory>

#include "app/play/local_session.h"

namespace cellcade {

class Showcase {
 public:
  Showcase(const Clock& clock, PlayerData& data) : clock_(clock), data_(data) {}

  // Plays the game's bot up to now, and returns its run. Only the cards in view are asked for, so
  // the others cost nothing. The game must have a bot.
  const Session& advance(const Entry& game);
  // The game's run as it was left, or null if it has none yet.
  const Session* find(const Entry& game) const;

 private:
  const Clock& clock_;
  PlayerData& data_;
  std::map<const Entry*, std::unique_ptr<LocalSession>> sessions_;
  uint32_t dealt_ = 0;
};

}  // namespace cellcade
