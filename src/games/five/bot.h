// The bot of Five.
#pragma once

#include "game/bot.h"
#include "games/five/thinker.h"

namespace cellcade::five {

struct Bot {
  explicit Bot(const BotRole& given) : role(given) {}

  BotRole role;
  std::optional<Thinker> thinker;  // It is set while the bot's move is being thought about.
  Tick began_at = 0;
};

}  // namespace cellcade::five
