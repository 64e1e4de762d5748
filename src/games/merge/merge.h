// Merge as the game contract sees it.
#pragma once

#include "game/game.h"
#include "games/merge/tracker.h"

namespace cellcade::merge {

struct Merge {
  using State = merge::State;
  using Bot = SimpleBot;
  using Tracker = merge::Tracker;

  static const Info info;
  static MaybeError check(const Setup& setup);
  static State start(const Setup& setup);
  static void input(State& state, Input input, Events& events);
  static void tick(State& /*state*/, Tick /*now*/, Events& /*events*/) {}
  static bool resting(const State& /*state*/) { return true; }
  static Status status(const State& state, View view);
  static void draw(const State& state, View view, Scene& scene);
  static void react(const State& state, const Event& event, View view, Reactions& reactions);
  static Message describe(const State& state, Cell cell);
  static Message narrate(const State& state, const Event& event, View view);
  static void report(const State& state, JsonWriter& json);
  static void digest(const State& state, Digest& digest);
  static void cover(Scene& scene);
  static Tick think(Bot& bot, const State& state, Tick now, Pad& pad);
};

}  // namespace cellcade::merge

namespace cellcade {

constexpr Entry merge_entry() { return entry_for<merge::Merge>(); }

}  // namespace cellcade
