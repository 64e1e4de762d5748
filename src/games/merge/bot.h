// The bot of Merge.
#pragma once

#include "core/rng.h"
#include "game/bot.h"

namespace cellcade::merge {

struct Bot {
  explicit Bot(const BotRole& given) : role(given), rng(given.seed, Stream::Bots) {}

  BotRole role;
  Rng rng;
};

}  // namespace cellcade::merge
