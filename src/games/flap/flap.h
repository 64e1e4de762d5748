// Flap as the game contract sees it.
#pragma once

#include "game/game.h"
#include "games/flap/tracker.h"

namespace cellcade::flap {

struct Flap {
  using State = flap::State;
  using Bot = SimpleBot;
  using Tracker = flap::Tracker;

  static const Info info;
  static MaybeError check(const Setup& setup);
  static State start(const Setup& setup);
  static void input(State& state, Input input, Events& events);
  static void tick(State& state, Tick now, Events& events);
  static Status status(const State& state, View view);
  static void draw(const State& state, View view, Scene& scene);
  static void map(const State& state, Scene& scene);
  static void react(const State& state, const Event& event, View view, Reactions& reactions);
  static void report(const State& state, JsonWriter& json);
  static void digest(const State& state, Digest& digest);
  static void cover(Scene& scene);
  static Tick think(Bot& bot, const State& state, Tick now, Pad& pad);
};

}  // namespace cellcade::flap

namespace cellcade {

constexpr Entry flap_entry() { return entry_for<flap::Flap>(); }

}  // namespace cellcade
