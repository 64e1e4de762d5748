// The bot of Flap.
#pragma once

#include "core/rng.h"
#include "game/bot.h"

namespace cellcade::flap {

// The bot never flaps sooner than this after its last flap, so what it can fly, a person can too.
constexpr Tick kFastestFlapsMs = 200;

struct Bot {
  explicit Bot(const BotRole& given) : role(given), rng(given.seed, Stream::Bots) {}

  BotRole role;
  Rng rng;
};

}  // namespace cellcade::flap
