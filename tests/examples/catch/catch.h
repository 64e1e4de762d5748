// A whole game in one header: catch the falling star. It shows that the contract is all that a game
// has to write. docs/adding-a-game.md walks through it.
#pragma once

#include <algorithm>

#include "core/rng.h"
#include "game/game.h"

namespace cellcade {

struct Catch {
  enum Control : uint8_t { kLeft, kRight };
  enum Rule : uint8_t { kFallMs };
  enum EventKind : uint8_t { kCaught };
  static constexpr int32_t kSide = 7;

  struct State {
    Outcome outcome = Outcome::Playing;
    Tick fall_ms = 0;
    Rng rng;
    Cell star{kSide / 2, 0};
    int32_t basket = kSide / 2;
    int32_t score = 0;
  };

  static constexpr auto kControls = std::to_array<ControlInfo>({{"left"}, {"right"}});
  static constexpr auto kRules = std::to_array<Range>({{"fallMs", 50, 1000, 300}});
  static constexpr auto kKeys = std::to_array<Binding>({
      Binding{controls_of(kLeft), tr("Left"), "ArrowLeft", tr("Move"), kArrowLeft}.as_essential(),
      Binding{controls_of(kRight), tr("Right"), "ArrowRight", tr("Move"), kArrowRight}
          .as_essential(),
  });
  static constexpr auto kModes =
      std::to_array<Mode>({{.id = "night",
                            .title = tr("Night"),
                            .summary = tr("Miss none."),
                            .bindings = kKeys,
                            .touch = TouchScheme::Swipes,
                            .touch_help = tr("Swipe anywhere to steer.")}});
  static constexpr Info info = {.id = "catch",
                                .title = tr("Catch"),
                                .tagline = tr("Catch the stars"),
                                .controls = kControls,
                                .rules = kRules,
                                .modes = kModes};

  static MaybeError check(const Setup& setup) { return setup.board.check("", {}); }
  static State start(const Setup& setup) {
    return {.fall_ms = setup.rules[kFallMs], .rng = Rng(setup.seed, Stream::Food)};
  }

  static void input(State& state, Input input, Events& /*events*/) {
    const int32_t step = input.control == kLeft ? -input.value : input.value;
    state.basket = std::clamp(state.basket + step, 0, kSide - 1);
  }

  static void tick(State& state, Tick now, Events& events) {
    if (now % state.fall_ms != 0 || ++state.star.y < kSide - 1) return;
    if (state.star.x != state.basket) {
      state.outcome = Outcome::Lost;
      return;
    }
    events.push_back({.at = now, .kind = kCaught, .place = state.star});
    ++state.score;
    state.star = {state.rng.below(kSide), 0};
  }

  static Status status(const State& state, View /*view*/) {
    Status status{.score = state.score, .verdict = tr("A star fell")};
    status.figures.push_back({"stars", tr("Stars"), state.score});
    return status;
  }

  static void draw(const State& state, View /*view*/, Scene& scene) {
    scene.begin({Place::Field, kSide, kSide});
    scene.disc(box_of(state.star).centre(), 0.3F, Ink::Yellow);
    scene.tile(box_of({state.basket, kSide - 1}), Ink::Cyan);
  }
  static void cover(Scene& scene) { draw({}, {}, scene); }

  static void react(const State& /*state*/, const Event& event, View /*view*/,
                    Reactions& reactions) {
    constexpr Sound kChime{&voices::kPluck, 880, 50};
    if (event.kind != kCaught) return;
    reactions.push_back({Effect::Flash, box_of(event.place), Ink::Text, kChime});
  }

  static void report(const State& state, JsonWriter& json) {
    json.field("star", state.star).field("basket", state.basket);
  }
  static void digest(const State& state, Digest& digest) {
    digest.add(state.star);
    digest.add(state.basket);
    digest.add(state.score);
  }
};

constexpr Entry catch_entry() { return entry_for<Catch>(); }

}  // namespace cellcade
