// Blocks as the game contract sees it.
#pragma once

#include "game/game.h"
#include "games/blocks/bot/bot.h"
#include "games/blocks/state.h"
#include "games/blocks/tracker.h"

namespace cellcade::blocks {

struct Blocks {
  using State = blocks::State;
  using Bot = blocks::Bot;
  using Tracker = blocks::Tracker;

  static const Info info;
  static MaybeError check(const Setup& setup);
  static State start(const Setup& setup);
  static void input(State& state, Input input, Events& events);
  static void tick(State& state, Tick now, Events& events);
  static Status status(const State& state, View view);
  static void draw(const State& state, View view, Scene& scene);
  static void react(const State& state, const Event& event, View view, Reactions& reactions);
  static Message narrate(const State& state, const Event& event, View view);
  static void map(const State& state, Scene& scene);
  static void report(const State& state, JsonWriter& json);
  static void digest(const State& state, Digest& digest);
  static void cover(Scene& scene);
  static Tick think(Bot& bot, const State& state, Tick now, Pad& pad) {
    return bot.think(state, now, pad);
  }
  static void advise(const Bot& bot, const State& state, Scene& scene);
};

}  // namespace cellcade::blocks

namespace cellcade {

constexpr Entry blocks_entry() { return entry_for<blocks::Blocks>(); }

}  // namespace cellcade
