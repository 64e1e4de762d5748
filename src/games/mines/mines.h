// Mines as the game contract sees it.
#pragma once

#include "game/game.h"
#include "games/mines/tracker.h"

namespace cellcade::mines {

struct Mines {
  using State = mines::State;
  using Bot = SimpleBot;
  using Tracker = mines::Tracker;

  static const Info info;
  static MaybeError check(const Setup& setup);
  static State start(const Setup& setup);
  static void input(State& state, Input input, Events& events);
  static void tick(State& state, Tick now, Events& events);
  static bool resting(const State& state) {
    return !state.hurries && state.next_board_at == kNever;
  }
  static bool can_mark(const State& state, Cell cell) { return !state.open.has(cell); }
  static Hint hint(const State& state);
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

}  // namespace cellcade::mines

namespace cellcade {

constexpr Entry mines_entry() { return entry_for<mines::Mines>(); }

}  // namespace cellcade
