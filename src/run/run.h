// A run being played. People, bots and scripts all feed the one `submit`, which checks, records
// and then applies, so the replay is complete at every moment.
#pragma once

#include <array>

#include "run/replay.h"
#include "run/world.h"

namespace cellcade {

class Run {
 public:
  explicit Run(const Plan& plan) : record_{plan}, world_(plan) {}

  // Plays up to the input's time and applies it; an input from the past applies in the next
  // millisecond. One that the mode does not use, or that changes nothing, is dropped.
  void submit(Input input);
  // Plays up to and including this millisecond, or to the end.
  void advance_to(Tick to);
  void release_all();
  void mark(Mark mark) { record_.marks |= mark; }

  const Plan& plan() const { return record_.plan; }
  const World& world() const { return world_; }
  Tick time() const { return world_.time(); }
  bool over() const { return world_.over() || size_of(record_.inputs) >= kMostInputs; }
  bool ranked() const { return record_.marks == 0 && plan().standard(); }
  Controls held(int32_t seat) const { return held_[seat]; }
  Replay replay() const;

  // What happened since the reader last cleared this.
  Events& events() { return events_; }

 private:
  bool accepts(Input input) const;
  void add_checksum();

  Replay record_;
  World world_;
  std::array<Controls, kMaxSeats> held_{};
  Events events_;
};

}  // namespace cellcade
