// A game at one moment. Live runs and replays both move one of these, so they cannot differ.
#pragma once

#include <memory>
#include <optional>

#include "run/plan.h"

namespace cellcade {

// Who is looking at a world. A seat's number alone will do where nobody plays over a network.
struct Viewer {
  Viewer(uint8_t own_seat = 0, bool plays_online = false) : seat(own_seat), online(plays_online) {}

  uint8_t seat;
  bool online;
};

class World {
 public:
  explicit World(const Plan& plan)
      : machine_(plan.game->start(plan.setup)),
        seats_(plan.seats()),
        ending_ms_(plan.info().ending_ms) {}
  World(const World& other)
      : machine_(other.machine_->clone()),
        seats_(other.seats_),
        ending_ms_(other.ending_ms_),
        time_(other.time_) {}
  World& operator=(const World& other) { return *this = World(other); }
  World(World&&) = default;
  World& operator=(World&&) = default;
  ~World() = default;

  // The last millisecond played.
  Tick time() const { return time_; }
  bool over() const { return machine_->outcome() != Outcome::Playing || time_ >= kLongestRun; }
  // The seat that has won. There is none during play, after a draw, or when a lone player has lost.
  std::optional<uint8_t> winner() const;
  // Whether nothing but the clock will change until the next input, not even in the picture.
  bool resting() const { return machine_->resting() && time_ >= status().still_from; }
  // A cell of Status::grid in words. It is empty for any other cell, or if the game has no words.
  Message describe(Cell cell) const { return machine_->describe(cell); }
  const Machine& machine() const { return *machine_; }
  uint32_t checksum() const;

  // These six give the world as a seat sees it. A seat that the mode lacks sees what the first
  // does.
  Outcome outcome(Viewer viewer = {}) const {
    return outcome_for(view_of(viewer).seat, machine_->outcome());
  }
  Status status(Viewer viewer = {}) const { return machine_->status(view_of(viewer)); }
  // The picture of a finished game moves on for Info::ending_ms, of which `since_end` has passed.
  void draw(Scene& scene, Viewer viewer = {}, Tick since_end = kNever) const;
  const Feats& feats(Viewer viewer = {}) const { return machine_->feats(view_of(viewer).seat); }
  Reactions react(const Events& events, Viewer viewer = {}) const;
  Message narrate(const Events& events, Viewer viewer = {}) const;
  // A copy for drawing, in which a seat stands this far from its true place.
  World shifted(uint8_t seat, Cell by) const;

  // Applies an input whose time is time() + 1, or 0 at the start.
  void apply(Input input, Events& events);
  // Plays toward `to`, but no further than the next multiple of kChecksumEvery.
  void advance(Tick to, Events& events);

 private:
  View view_of(Viewer viewer) const {
    return {time_, viewer.seat < seats_ ? viewer.seat : uint8_t{0}, viewer.online};
  }

  std::unique_ptr<Machine> machine_;
  int32_t seats_ = 1;
  Tick ending_ms_ = 0;
  Tick time_ = 0;
};

constexpr Tick kChecksumEvery = 10 * kSecond;

}  // namespace cellcade
