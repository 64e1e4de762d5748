// The adapters that let everything else hold any game, and any game's bot.
#pragma once

#include <array>
#include <memory>

#include "game/contract.h"

namespace cellcade {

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
  const Feats& feats(uint8_t seat) const { return feats_[seat]; }

 protected:
  // A script or a replay can name any cell. The game sees only those that its grid has.
  bool is_off_grid(const Info& info, Input input) const;
  bool is_on_grid(Cell cell) const;
  // Moves the fresh events to the reader's list.
  void hand_over(Events& events);

  // The events of the present input or tick. The trackers cannot read the reader's list, because it
  // drops events when nobody empties it.
  Events fresh_;
  std::array<Feats, kMaxSeats> feats_{};
};

template <Game G>
class MachineOf final : public Machine {
 public:
  explicit MachineOf(const Setup& setup) : state_(G::start(setup)) {}

  std::unique_ptr<Machine> clone() const override { return std::make_unique<MachineOf>(*this); }
  void input(Input input, Events& events) override {
    if (is_off_grid(G::info, input)) return;
    G::input(state_, input, fresh_);
    if (has_news()) track(input.at, events);
  }
  Tick advance(Tick from, Tick to, Events& events) override {
    while (from < to && state_.outcome == Outcome::Playing) {
      G::tick(state_, ++from, fresh_);
      if (has_news()) track(from, events);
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
      if (is_on_grid(cell)) return G::describe(state_, cell);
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
  const typename G::State& state() const { return state_; }

 private:
  bool has_news() const { return !fresh_.empty() || state_.outcome != Outcome::Playing; }

  // Shows the fresh events and the end of the game to the trackers.
  void track(Tick now, Events& events) {
    for (uint8_t seat = 0; seat < kMaxSeats; ++seat) {
      TrackerOf<G>& tracker = trackers_[seat];
      for (const Event& event : fresh_) tracker.see(state_, event, seat, feats_[seat]);
      if constexpr (requires { &TrackerOf<G>::finish; }) {
        if (state_.outcome != Outcome::Playing) tracker.finish(state_, {now, seat}, feats_[seat]);
      }
    }
    hand_over(events);
  }

  typename G::State state_;
  std::array<TrackerOf<G>, kMaxSeats> trackers_{};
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

}  // namespace cellcade
