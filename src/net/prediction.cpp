#include "net/prediction.h"

#include <algorithm>

namespace cellcade::net {
namespace {

// Plays through `to`, with the inputs up to `last_input`.
Prediction play(const MergedRun& merged, Tick to, Tick last_input) {
  Prediction guess{merged.run().world()};
  World& world = guess.world;
  Events fresh;
  const auto advance_to = [&](Tick tick) {
    while (world.time() < tick && !world.over()) world.advance(tick, fresh);
    move_events(fresh, guess.events);
  };
  for (const Input& input : merged.unplayed(last_input)) {
    advance_to(input.at - 1);
    if (input.control != kScriptedControl) world.apply(input, fresh);
  }
  advance_to(to);
  return guess;
}

Tick first_decisive_tick(const Info& info, const Prediction& guess) {
  for (const Event& event : guess.events) {
    if (event.kind < 32 && ((info.decisive_events >> event.kind) & 1U) != 0) return event.at;
  }
  return guess.world.over() ? guess.world.time() : kNever;
}

}  // namespace

Prediction predict(const MergedRun& merged, Tick to) {
  const Run& confirmed = merged.run();
  if (confirmed.over()) return {confirmed.world()};
  Prediction guess = play(merged, to, to + 1);
  const Tick decisive = first_decisive_tick(confirmed.plan().info(), guess);
  if (decisive == kNever) return guess;
  guess = play(merged, decisive - 1, decisive - 1);
  guess.halted_at = decisive;
  return guess;
}

}  // namespace cellcade::net
