// A game at one moment. Live runs and replays both move one of these, so they cannot differ.
#pragma once

#include <memory>

#include "run/plan.h"

namespace cellcade {

class World {
 public:
  explicit World(const Plan& plan) : machine_(plan.game->start(plan.setup)) {}
  World(const World& other) : machine_(other.machine_->clone()), time_(other.time_) {}
  World& operator=(const World& other) { return *this = World(other); }
  World(World&&) = default;
  World& operator=(World&&) = default;
  ~World() = default;

  // The last millisecond played.
  Tick time() const { return time_; }
  Outcome outcome() const { return machine_->outcome(); }
  bool over() const { return outcome() != Outcome::Playing || time_ >= kLongestRun; }
  Status status() const { return machine_->status(time_); }
  const Machine& machine() const { return *machine_; }
  uint32_t checksum() const;

  // The input's time is time() + 1, or 0 at the start.
  void apply(Input input, Events& events);
  // Plays toward `to`, but no further than the next multiple of kChecksumEvery.
  void advance(Tick to, Events& events);

 private:
  std::unique_ptr<Machine> machine_;
  Tick time_ = 0;
};

constexpr Tick kChecksumEvery = 10 * kSecond;

}  // namespace cellcade
