// Lights, a turn-based puzzle: pressing a light switches it and its four neighbours, and the goal
// is to switch them all off. It shows how a game is played by pointing at cells, and how it rests.
#pragma once

#include "core/cell_set.h"
#include "game/game.h"

namespace cellcade {

struct Lights {
  enum Control : uint8_t { kPress, kMark };
  enum Rule : uint8_t { kScramble };  // how many random presses make the puzzle
  enum EventKind : uint8_t { kPressed, kMarked };
  static constexpr int32_t kSide = 5;
  static constexpr int32_t kCells = kSide * kSide;

  struct State {
    Outcome outcome = Outcome::Playing;
    CellSet<kSide, kSide> lit;
    CellSet<kSide, kSide> marked;  // the player's notes, which change nothing else
    int32_t moves = 0;
  };

  static const Info info;
  static int32_t lights_on(const State& state);

  static MaybeError check(const Setup& setup);
  static State start(const Setup& setup);
  static void input(State& state, Input input, Events& events);
  static void tick(State& /*state*/, Tick /*now*/, Events& /*events*/) {}
  static bool resting(const State& /*state*/) { return true; }
  static void report(const State& state, JsonWriter& json);
  static void digest(const State& state, Digest& digest);

  static Status status(const State& state, View view);
  static void draw(const State& state, View view, Scene& scene);
  static void react(const State& state, const Event& event, View view, Reactions& reactions);
  static Message describe(const State& state, Cell cell);
  static void cover(Scene& scene);
};

constexpr Entry lights_entry() { return entry_for<Lights>(); }

}  // namespace cellcade
