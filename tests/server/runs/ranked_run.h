// Ranked runs, for the tests and the benchmark of the leaderboards.
#pragma once

#include "run/run.h"

namespace cellcade::server {

// The plan of a table that exists, on this seed.
Plan plan_at(std::string_view table, uint32_t seed);
// Goes on with a run until then, or to its end. The game's bot plays the first seat from outside,
// as a person does, so the run is not marked as practice.
void play_on(Run& run, Tick until, BotRole player = {});
// A fresh run that is played in that way, against the computer if the mode has an opponent.
Replay ranked_run(const Plan& plan, Tick until, BotRole player = {});

}  // namespace cellcade::server
