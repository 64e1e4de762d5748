// The contract that a game meets, and the adapter that lets everything else hold any game.
//
// A run is a setup plus a log of inputs, played by rules that tick once a millisecond in integers.
// So a State is a plain value with no floats, pointers or heap, and nothing but `input` and `tick`
// changes it. Neither is called once its outcome is decided.
#pragma once

#include <concepts>
#include <memory>
#include <type_traits>

#include "core/digest.h"
#include "core/json_writer.h"
#include "core/result.h"
#include "game/bot.h"
#include "game/events.h"
#include "game/info.h"
#include "game/scene.h"
#include "game/status.h"

namespace cellcade {

template <class G>
concept Game = std::is_trivially_copyable_v<typename G::State> &&
               requires(typename G::State& state, const typename G::State& seen, const Setup& setup,
                        Input input, Tick now, Events& events, Scene& scene, JsonWriter& json,
                        Digest& digest) {
                 { G::info } -> std::same_as<const Info&>;
                 { seen.outcome } -> std::same_as<const Outcome&>;
                 // Why the setup cannot be played. Its rule values are within their ranges already.
                 { G::check(setup) } -> std::same_as<MaybeError>;
                 { G::start(setup) } -> std::same_as<typename G::State>;
                 // A button's edges alternate, and values are within their ranges.
                 G::input(state, input, events);
                 G::tick(state, now, events);
                 { G::status(seen, now) } -> std::same_as<Status>;
                 G::draw(seen, now, scene);
                 // The game's own fields of the state JSON.
                 G::report(seen, json);
                 // The logical values that a replay's checksums cover. The list is part of the
                 // format.
                 G::digest(seen, digest);
                 // The picture on the game's home card.
                 G::cover(scene);
               };

// A game may also have a bot. `think` sees the state before millisecond `now`, presses what is to
// act in it, and returns how long to wait before the next thought.
template <class G>
concept HasBot = requires(typename G::Bot& bot, const typename G::State& seen, Tick now, Pad& pad) {
  requires std::constructible_from<typename G::Bot, BotRole>;
  { G::think(bot, seen, now, pad) } -> std::same_as<Tick>;
};

// Some game's state together with its rules.
class Machine {
 public:
  virtual ~Machine() = default;

  virtual std::unique_ptr<Machine> clone() const = 0;
  virtual void input(Input input, Events& events) = 0;
  // Ticks each millisecond after `from`, up to `to` or the end of the game. Returns the last one.
  virtual Tick advance(Tick from, Tick to, Events& events) = 0;
  virtual Outcome outcome() const = 0;
  virtual Status status(Tick now) const = 0;
  virtual void draw(Tick now, Scene& scene) const = 0;
  virtual void report(JsonWriter& json) const = 0;
  virtual void digest(Digest& digest) const = 0;
};

template <Game G>
class MachineOf final : public Machine {
 public:
  explicit MachineOf(const Setup& setup) : state_(G::start(setup)) {}

  std::unique_ptr<Machine> clone() const override { return std::make_unique<MachineOf>(*this); }
  void input(Input input, Events& events) override { G::input(state_, input, events); }
  Tick advance(Tick from, Tick to, Events& events) override {
    while (from < to && state_.outcome == Outcome::Playing) G::tick(state_, ++from, events);
    return from;
  }
  Outcome outcome() const override { return state_.outcome; }
  Status status(Tick now) const override { return G::status(state_, now); }
  void draw(Tick now, Scene& scene) const override { G::draw(state_, now, scene); }
  void report(JsonWriter& json) const override { G::report(state_, json); }
  void digest(Digest& digest) const override { G::digest(state_, digest); }
  const typename G::State& state() const { return state_; }

 private:
  typename G::State state_;
};

// For code that knows which game a machine is.
template <Game G>
const typename G::State& state_of(const Machine& machine) {
  return static_cast<const MachineOf<G>&>(machine).state();
}

// Some game's bot.
class Driver {
 public:
  virtual ~Driver() = default;
  virtual Tick think(const Machine& machine, Tick now, Pad& pad) = 0;
  // Draws what it means to do, as a hint, if the game has an `advise`.
  virtual void advise(const Machine& machine, Scene& scene) const = 0;
};

template <HasBot G>
class DriverOf final : public Driver {
 public:
  explicit DriverOf(const BotRole& role) : bot_(role) {}
  Tick think(const Machine& machine, Tick now, Pad& pad) override {
    return G::think(bot_, state_of<G>(machine), now, pad);
  }
  void advise(const Machine& machine, Scene& scene) const override {
    if constexpr (requires { &G::advise; }) G::advise(bot_, state_of<G>(machine), scene);
  }

 private:
  typename G::Bot bot_;
};

// A line of the catalog.
struct Entry {
  const Info* info = nullptr;
  MaybeError (*check)(const Setup&) = nullptr;
  std::unique_ptr<Machine> (*start)(const Setup&) = nullptr;
  void (*cover)(Scene&) = nullptr;
  std::unique_ptr<Driver> (*make_bot)(const BotRole&) = nullptr;  // null if it has none
};

using Catalog = std::span<const Entry>;

template <Game G>
constexpr Entry entry_for() {
  const auto start = [](const Setup& setup) -> std::unique_ptr<Machine> {
    return std::make_unique<MachineOf<G>>(setup);
  };
  Entry entry{&G::info, &G::check, start, &G::cover};
  if constexpr (HasBot<G>) {
    entry.make_bot = [](const BotRole& role) -> std::unique_ptr<Driver> {
      return std::make_unique<DriverOf<G>>(role);
    };
  }
  return entry;
}

}  // namespace cellcade
