// The bot for every mode and either seat. Its strengths differ in how late they see, how well they
// plan and how often they falter, never in speed.
#pragma once

#include "game/bot.h"
#include "games/tag/tactics.h"

namespace cellcade::tag {

struct Skill {
  Tick reaction_ms = 0;
  int32_t error_percent = 0;   // of the time, it runs an eighth of a turn off its course
  int32_t pause_percent = 0;   // of the time, it stands
  int32_t dash_percent = 100;  // of the time, it remembers that it can dash
  bool anticipates = true;     // whether it allows for where the others are going
};

class Bot {
 public:
  explicit Bot(const BotRole& role);
  Tick think(const State& state, Tick now, Pad& pad);

 private:
  // Its form for a short spell.
  struct Spell {
    Tick until = 0;
    int32_t veer = 0;  // eighths of a turn
    bool pauses = false;
    bool dashes = true;
  };

  Sight perceive(const State& state, Tick now);
  void renew_spell(Tick now);
  int32_t dash_gain(const State& state, Tick now) const;

  Side side_;
  Skill skill_;
  Rng rng_;
  Spell spell_;
  FixedVector<Sight, 32> seen_;  // oldest first
  Tactics tactics_;
};

}  // namespace cellcade::tag
