// Tag as the game contract sees it.
#pragma once

#include "game/game.h"
#include "games/tag/bot.h"
#include "games/tag/state.h"
#include "games/tag/tracker.h"

namespace cellcade::tag {

struct Tag {
  using State = tag::State;
  using Bot = tag::Bot;
  using Tracker = tag::Tracker;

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
  static Cell place_of(const State& state, uint8_t seat) { return state.sprinters[seat].body.at; }
  static void shift(State& state, uint8_t seat, Cell by) {
    state.sprinters[seat].body.at = place_of(state, seat) + by;
  }
  static Tick think(Bot& bot, const State& state, Tick now, Pad& pad) {
    return bot.think(state, now, pad);
  }
};

}  // namespace cellcade::tag

namespace cellcade {

constexpr Entry tag_entry() { return entry_for<tag::Tag>(); }

}  // namespace cellcade
