// A game at one moment. Live runs and replays both move one of these, so they cannot differ.
#pragma once

#include <memory>
#include <optional>

#include "run/plan.h"

namespace cellcade {

class World {
 public:
  explicit World(const Plan& plan) : machine_(plan.game->start(plan.setup)), seats_(plan.seats()) {}
  World(const World& other)
      : machine_(other.machine_->clone()), seats_(other.seats_), time_(other.time_) {}
  World& operator=(const World& other) { return *this = World(other); }
  World(World&&) = default;
  World& operator=(World&&) = default;
  ~World() = default;

  // The last millisecond played.
  Tick time() const { return time_; }
  bool over() const { return machine_->outcome() != Outcome::Playing || time_ >= kLongestRun; }
  // The seat that has won. There is none during play, after a draw, or when a lone player has lost.
  std::optional<uint8_t> winner() const;
  // Whether nothing but the clock will change until the next input.
  bool resting() const { return machine_->resting(); }
  // A cell of Status::grid in words. It is empty for any other cell, or if the game has no words.
  Message describe(Cell cell) const { return machine_->describe(cell); }
  const Machine& machine() const { return *machine_; }
  uint32_t checksum() const;

  // These five give the world as a seat sees it. A seat that the mode lacks sees what the first
  // does.
  Outcome outcome(uint8_t seat = 0) const {
    return outcome_for(view_of(seat).seat, machine_->outcome());
  }
  Status status(uint8_t seat = 0) const { return machine_->status(view_of(seat)); }
  void draw(Scene& scene, uint8_t seat = 0) const { machine_->draw(view_of(seat), scene); }
  const Feats& feats(uint8_t seat = 0) const { return machine_->feats(view_of(seat).seat); }
  Reactions react(const Events& events, uint8_t seat = 0) const;

  // Applies an input whose time is time() + 1, or 0 at the start.
  void apply(Input input, Events& events);
  // Plays toward `to`, but no further than the next multiple of kChecksumEvery.
  void advance(Tick to, Events& events);

 private:
  View view_of(uint8_t seat) const { return {time_, seat < seats_ ? seat : uint8_t{0}}; }

  std::unique_ptr<Machine> machine_;
  int32_t seats_ = 1;
  Tick time_ = 0;
};

constexpr Tick kChecksumEvery = 10 * kSecond;

}  // namespace cellcade
