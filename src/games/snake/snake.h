// Snake as the game contract sees it.
#pragma once

#include "game/game.h"
#include "games/snake/bot.h"
#include "games/snake/state.h"
#include "games/snake/tracker.h"

namespace cellcade::snake {

struct Snake {
  using State = snake::State;
  using Bot = snake::Bot;
  using Tracker = snake::Tracker;

  static const Info info;
  static MaybeError check(const Setup& setup);
  static State start(const Setup& setup);
  static void input(State& state, Input input, Events& events);
  static void tick(State& state, Tick now, Events& events);
  static Status status(const State& state, View view);
  static void draw(const State& state, View view, Scene& scene);
  static void react(const State& state, const Event& event, View view, Reactions& reactions);
  static void report(const State& state, JsonWriter& json);
  static void digest(const State& state, Digest& digest);
  static void cover(Scene& scene);
  static Tick think(Bot& bot, const State& state, Tick now, Pad& pad);
};

}  // namespace cellcade::snake

namespace cellcade {

constexpr Entry snake_entry() { return entry_for<snake::Snake>(); }

}  // namespace cellcade
