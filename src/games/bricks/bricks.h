// Bricks as the game contract sees it.
#pragma once

#include "game/game.h"
#include "games/bricks/bot.h"
#include "games/bricks/state.h"
#include "games/bricks/tracker.h"

namespace cellcade::bricks {

struct Bricks {
  using State = bricks::State;
  using Bot = bricks::Bot;
  using Tracker = bricks::Tracker;

  static const Info info;
  static MaybeError check(const Setup& setup);
  static State start(const Setup& setup);
  static void input(State& state, Input input, Events& events);
  static void tick(State& state, Tick now, Events& events);
  static Status status(const State& state, View view);
  static void draw(const State& state, View view, Scene& scene);
  static void react(const State& state, const Event& event, View view, Reactions& reactions);
  static Message narrate(const State& state, const Event& event, View view);
  static Choices choices(const State& state);
  static Inventory inventory(const State& state);
  static void report(const State& state, JsonWriter& json);
  static void digest(const State& state, Digest& digest);
  static void cover(Scene& scene);
  static Tick think(Bot& bot, const State& state, Tick now, Pad& pad);
};

}  // namespace cellcade::bricks

namespace cellcade {

constexpr Entry bricks_entry() { return entry_for<bricks::Bricks>(); }

}  // namespace cellcade
