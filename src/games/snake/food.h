// Where food and bonus fruit appear.
#pragma once

#include "game/events.h"
#include "games/snake/state.h"

namespace cellcade::snake {

using CellTest = bool (*)(const State& state, Cell cell);

// A cell drawn evenly from those that have nothing on them and pass the test, if there is one.
std::optional<Cell> empty_cell(const State& state, Rng& rng, CellTest test = nullptr);
// Replaces the food that has been eaten. There is none afterwards only if no cell is free.
void serve_food(State& state, Tick now);
// Puts out a bonus fruit if one is due after the food just eaten.
void offer_bonus(State& state, Tick now, Events& events);
void expire_bonus(State& state, Tick now, Events& events);

}  // namespace cellcade::snake
