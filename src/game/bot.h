// What a bot is told and what it can do. It presses a seat's controls as a person would, sees only
// what a player sees, and budgets its work in nodes, never in time. Its memory lives outside the
// game's state, and replays never run it.
#pragma once

#include <array>

#include "core/fixed_vector.h"
#include "core/rng.h"
#include "game/input.h"

namespace cellcade {

struct BotRole {
  uint8_t seat = 0;
  int32_t strength = 0;  // the mode's Strength option, from 1; with 0 it plays its best
  uint32_t seed = 0;     // for its own random numbers, on Stream::Bots
  // These two handicap the bot, so that it can stand in for a person when difficulty is tuned.
  Tick reaction_ms = 0;
  int32_t error_percent = 0;
};

// The handicaps with which the bot plays like a newcomer, a regular, a skilled player and an
// expert. The targets of medals and stars are set from their results, and are tested against them.
using StandIns = std::array<BotRole, 4>;

// The memory of a bot that keeps nothing from one thought to the next but its random numbers.
struct SimpleBot {
  explicit SimpleBot(const BotRole& given) : role(given), rng(given.seed, Stream::Bots) {}

  BotRole role;
  Rng rng;
};

// One seat's controls for one millisecond.
class Pad {
 public:
  Pad(uint8_t seat, Controls held, Tick now) : seat_(seat), held_(held), now_(now) {}

  bool holds(uint8_t control) const { return has_control(held_, control); }
  // Presses or releases a button. Does nothing if the button is already in that position.
  void hold(uint8_t control, bool down) {
    if (holds(control) == down) return;
    held_ ^= controls_of(control);
    set(control, down ? 1 : 0);
  }
  void tap(uint8_t control) {
    for (const bool down : {false, true, false}) hold(control, down);
  }
  // Sets an axis or a handling value. Send an axis only when it changes, at most every
  // kAxisEveryMs.
  void set(uint8_t control, int32_t value) {
    inputs_.push_back({now_, seat_, control, static_cast<int16_t>(value)});
  }

  // Chooses a cell with a cell control. `width` is that of Status::grid.
  void point(uint8_t control, Cell cell, int32_t width) { set(control, cell_number(cell, width)); }

  const FixedVector<Input, 64>& inputs() const { return inputs_; }

 private:
  uint8_t seat_;
  Controls held_;
  Tick now_;
  FixedVector<Input, 64> inputs_;
};

}  // namespace cellcade
