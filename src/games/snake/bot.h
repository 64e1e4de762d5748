// The memory of the bot that plays every mode of Snake.
#pragma once

#include "core/rng.h"
#include "game/bot.h"
#include "games/snake/survey.h"

namespace cellcade::snake {

struct Bot {
  explicit Bot(const BotRole& given)
      : role(given), rng(given.seed * 2 + given.seat, Stream::Bots) {}

  BotRole role;
  Rng rng;
  Survey survey;
  Field known_field;     // The field as it was last seen, with its toadstools as closed cells.
  Tick blind_until = 0;  // after a slip, it goes straight on until it has noticed
};

}  // namespace cellcade::snake
