// The contract that a game meets, and the adapter that lets everything else hold any game.
//
// A run is a setup plus a log of inputs, played by rules that tick once a millisecond in integers.
// A State is therefore a plain value with no floats, pointers or heap memory, and only `input` and
// `tick` change it. Neither is called once the outcome is decided.
#pragma once

#include <concepts>
#include <memory>
#include <type_traits>

#include "core/digest.h"
#include "core/json_writer.h"
#include "core/result.h"
#include "game/bot.h"
#include "game/choices.h"
#include "game/events.h"
#include "game/hint.h"
#include "game/info.h"
#include "game/reactions.h"
#include "game/scene.h"
#include "game/status.h"

namespace cellcade {

template <class G>
concept Game = std::is_trivially_copyable_v<typename G::State> &&
               requires(typename G::State& state, const typename G::State& seen, const Setup& setup,
                        Input input, Tick now, View view, Events& events, Scene& scene,
                        JsonWriter& json, Digest& digest) {
                 { G::info } -> std::same_as<const Info&>;
                 { seen.outcome } -> std::same_as<const Outcome&>;
                 // Says why a setup cannot be played. Its rule values are already in range.
                 { G::check(setup) } -> std::same_as<MaybeError>;
                 { G::start(setup) } -> std::same_as<typename G::State>;
                 // A button's presses and releases alternate, and every value is in range.
                 G::input(state, input, events);
                 G::tick(state, now, events);
                 { G::status(seen, view) } -> std::same_as<Status>;
                 G::draw(seen, view, scene);
                 // Writes the game's own fields of the state JSON.
                 G::report(seen, json);
                 // Adds the values that a replay's checksums cover. Once released, the list of
                 // them never changes.
                 G::digest(seen, digest);
                 // Draws the picture on the game's home card.
                 G::cover(scene);
               };

// A game may have effects and sounds. `react` adds those of one event. The state is that of the
// frame being drawn, which may be some milliseconds later than the event.
template <class G>
concept HasReactions = requires(const typename G::State& seen, const Event& event, View view,
                                Reactions& reactions) { G::react(seen, event, view, reactions); };

// A game may say that it is resting: nothing but the clock will change until the next input. The
// page then stops drawing frames, as it should while a player thinks about a move. While a clock is
// on show, the page still plays each second, so a time limit can end the rest.
template <class G>
concept CanRest = requires(const typename G::State& seen) {
  { G::resting(seen) } -> std::same_as<bool>;
};

// A game with a grid should put each of its cells into words, for a screen reader.
template <class G>
concept DescribesCells = requires(const typename G::State& seen, Cell cell) {
  { G::describe(seen, cell) } -> std::same_as<Message>;
};

// A game may tell a screen reader of each event that matters, as a turn-based one must. It returns
// an empty message for any other.
template <class G>
concept Narrates = requires(const typename G::State& seen, const Event& event, View view) {
  { G::narrate(seen, event, view) } -> std::same_as<Message>;
};

// A turn-based game whose mode has `hints` says what to do next. It must use only what a player
// sees, and be quick enough for one frame.
template <class G>
concept GivesHints = requires(const typename G::State& seen) {
  { G::hint(seen) } -> std::same_as<Hint>;
};

// A game with a second cell control may say where that has any effect. On any other cell, a finger
// gets the first control in its place.
template <class G>
concept LimitsMarks = requires(const typename G::State& seen, Cell cell) {
  { G::can_mark(seen, cell) } -> std::same_as<bool>;
};

// A game may wait for its player to choose an item, in a mode that has a `choice_control`. It also
// lists the items that the player holds.
template <class G>
concept OffersChoices = requires(const typename G::State& seen) {
  { G::choices(seen) } -> std::same_as<Choices>;
  { G::inventory(seen) } -> std::same_as<Inventory>;
};

// A game whose field shows only a part of a level may draw all of it, for the grid of levels.
template <class G>
concept DrawsMap = requires(const typename G::State& seen, Scene& scene) { G::map(seen, scene); };

// A game whose two seats move freely can tell where each is, and move one. An online match does
// that to a copy of the state, to glide the rival to a corrected place.
template <class G>
concept CanShift = requires(typename G::State& state, uint8_t seat, Cell by) {
  { G::place_of(state, seat) } -> std::same_as<Cell>;
  G::shift(state, seat, by);
};

// A game may have a bot. `think` sees the state before millisecond `now`, presses what is to
// act in it, and returns how long to wait before the next thought.
template <class G>
concept HasBot = requires(typename G::Bot& bot, const typename G::State& seen, Tick now, Pad& pad) {
  requires std::constructible_from<typename G::Bot, BotRole>;
  { G::think(bot, seen, now, pad) } -> std::same_as<Tick>;
};

// A game with awards or stars has a tracker for each seat. `see` gets every event of the run, with
// the state just after it, and an optional `finish` gets the final state. A tracker cannot change
// the state, so goals can be added or changed without touching any replay.
template <class G>
concept HasTracker =
    requires(typename G::Tracker& tracker, const typename G::State& seen, const Event& event,
             uint8_t seat, Feats& feats) { tracker.see(seen, event, seat, feats); };

template <class G>
struct TrackerOf {
  static void see(const auto&... /*unused*/) {}
};

template <HasTracker G>
struct TrackerOf<G> : G::Tracker {};

// The state of a game together with its rules, for code that does not know which game it is.
class Machine {
 public:
  virtual ~Machine() = default;

  virtual std::unique_ptr<Machine> clone() const = 0;
  virtual void input(Input input, Events& events) = 0;
  // Ticks each millisecond after `from`, up to `to` or the end of the game. Returns the last one.
  virtual Tick advance(Tick from, Tick to, Events& events) = 0;
  virtual Outcome outcome() const = 0;
  virtual Status status(View view) const = 0;
  virtual void draw(View view, Scene& scene) const = 0;
  virtual void react(const Event& event, View view, Reactions& reactions) const = 0;
  virtual bool resting() const = 0;
  virtual Message describe(Cell cell) const = 0;
  virtual Message narrate(const Event& event, View view) const = 0;
  virtual Hint hint() const = 0;
  virtual bool can_mark(Cell cell) const = 0;
  virtual Choices choices() const = 0;
  virtual Inventory inventory() const = 0;
  // Draws the level's map, or for a game that has none, the field at the start.
  virtual void map(Scene& scene) const = 0;
  virtual Cell place_of(uint8_t seat) const = 0;
  virtual void shift(uint8_t seat, Cell by) = 0;
  virtual void report(JsonWriter& json) const = 0;
  virtual void digest(Digest& digest) const = 0;
  virtual const Feats& feats(uint8_t seat) const = 0;
};

template <Game G>
class MachineOf final : public Machine {
 public:
  explicit MachineOf(const Setup& setup) : state_(G::start(setup)) {}

  std::unique_ptr<Machine> clone() const override { return std::make_unique<MachineOf>(*this); }
  void input(Input input, Events& events) override {
    if (is_off_grid(input)) return;
    Events fresh;
    G::input(state_, input, fresh);
    track(input.at, fresh, events);
  }
  Tick advance(Tick from, Tick to, Events& events) override {
    Events fresh;
    while (from < to && state_.outcome == Outcome::Playing) {
      G::tick(state_, ++from, fresh);
      if (!fresh.empty() || state_.outcome != Outcome::Playing) track(from, fresh, events);
    }
    return from;
  }
  Outcome outcome() const override { return state_.outcome; }
  Status status(View view) const override { return G::status(state_, view); }
  void draw(View view, Scene& scene) const override { G::draw(state_, view, scene); }
  void react(const Event& event, View view, Reactions& reactions) const override {
    if constexpr (HasReactions<G>) G::react(state_, event, view, reactions);
  }
  bool resting() const override {
    if constexpr (CanRest<G>) return G::resting(state_);
    return false;
  }
  Message describe(Cell cell) const override {
    if constexpr (DescribesCells<G>) {
      const Cell grid = status({}).grid;
      if (inside(cell, grid.x, grid.y)) return G::describe(state_, cell);
    }
    return {};
  }
  Message narrate(const Event& event, View view) const override {
    if constexpr (Narrates<G>) return G::narrate(state_, event, view);
    return {};
  }
  Hint hint() const override {
    if constexpr (GivesHints<G>) return G::hint(state_);
    return {};
  }
  bool can_mark(Cell cell) const override {
    if constexpr (LimitsMarks<G>) return G::can_mark(state_, cell);
    return true;
  }
  Choices choices() const override {
    if constexpr (OffersChoices<G>) return G::choices(state_);
    return {};
  }
  Inventory inventory() const override {
    if constexpr (OffersChoices<G>) return G::inventory(state_);
    return {};
  }
  void map(Scene& scene) const override {
    if constexpr (DrawsMap<G>) {
      G::map(state_, scene);
    } else {
      draw({}, scene);
    }
  }
  Cell place_of(uint8_t seat) const override {
    if constexpr (CanShift<G>) return G::place_of(state_, seat);
    return {};
  }
  void shift(uint8_t seat, Cell by) override {
    if constexpr (CanShift<G>) G::shift(state_, seat, by);
  }
  void report(JsonWriter& json) const override { G::report(state_, json); }
  void digest(Digest& digest) const override { G::digest(state_, digest); }
  const Feats& feats(uint8_t seat) const override { return feats_[seat]; }
  const typename G::State& state() const { return state_; }

 private:
  // Shows the fresh events to the trackers, and then moves them to the reader's list. The trackers
  // cannot read that list themselves, because it drops events when nobody empties it.
  void track(Tick now, Events& fresh, Events& events) {
    for (uint8_t seat = 0; seat < kMaxSeats; ++seat) {
      TrackerOf<G>& tracker = trackers_[seat];
      for (const Event& event : fresh) tracker.see(state_, event, seat, feats_[seat]);
      if constexpr (requires { &TrackerOf<G>::finish; }) {
        if (state_.outcome != Outcome::Playing) tracker.finish(state_, {now, seat}, feats_[seat]);
      }
    }
    for (const Event& event : fresh) events.push_back(event);
    fresh.clear();
  }

  // A script or a replay can name any cell. The game sees only those that its grid has.
  bool is_off_grid(Input input) const {
    if (input.control >= size_of(G::info.controls)) return false;
    if (G::info.controls[input.control].kind != ControlKind::Cell) return false;
    const Cell grid = status({input.at, input.seat}).grid;
    return input.value >= grid.x * grid.y;
  }

  typename G::State state_;
  std::array<TrackerOf<G>, kMaxSeats> trackers_{};
  std::array<Feats, kMaxSeats> feats_{};
};

// The state inside a machine, for code that knows which game it is.
template <Game G>
const typename G::State& state_of(const Machine& machine) {
  return static_cast<const MachineOf<G>&>(machine).state();
}

// The bot of a game, for code that does not know which game it is.
class Bot {
 public:
  virtual ~Bot() = default;
  virtual Tick think(const Machine& machine, Tick now, Pad& pad) = 0;
  // Draws the move that it intends, as a hint, if the game has an `advise` function.
  virtual void advise(const Machine& machine, Scene& scene) const = 0;
};

template <HasBot G>
class BotOf final : public Bot {
 public:
  explicit BotOf(const BotRole& role) : bot_(role) {}
  Tick think(const Machine& machine, Tick now, Pad& pad) override {
    return G::think(bot_, state_of<G>(machine), now, pad);
  }
  void advise(const Machine& machine, Scene& scene) const override {
    if constexpr (requires { &G::advise; }) G::advise(bot_, state_of<G>(machine), scene);
  }

 private:
  typename G::Bot bot_;
};

// One game of the catalog.
struct Entry {
  const Info* info = nullptr;
  MaybeError (*check)(const Setup&) = nullptr;
  std::unique_ptr<Machine> (*start)(const Setup&) = nullptr;
  void (*cover)(Scene&) = nullptr;
  std::unique_ptr<Bot> (*make_bot)(const BotRole&) = nullptr;  // null if it has none
};

using Catalog = std::span<const Entry>;

template <Game G>
constexpr Entry entry_for() {
  const auto start = [](const Setup& setup) -> std::unique_ptr<Machine> {
    return std::make_unique<MachineOf<G>>(setup);
  };
  Entry entry{&G::info, &G::check, start, &G::cover};
  if constexpr (HasBot<G>) {
    entry.make_bot = [](const BotRole& role) -> std::unique_ptr<Bot> {
      return std::make_unique<BotOf<G>>(role);
    };
  }
  return entry;
}

}  // namespace cellcade
