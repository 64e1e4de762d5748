// Leads a game's first run through its lessons, one at a time. It only reads the run's log, so it
// never holds the game up, and it moves on by itself from a lesson that the player ignores.
#pragma once

#include <vector>

#include "run/run.h"

namespace cellcade {

class Coach {
 public:
  Coach() = default;
  explicit Coach(const Plan& plan);

  void follow(const Run& run);
  // It is null once there is nothing left to teach.
  const Lesson* lesson() const { return at_ < size_of(lessons_) ? &lessons_[at_] : nullptr; }
  bool has_taught_all() const { return !lessons_.empty() && lesson() == nullptr; }

 private:
  bool is_learnt(int32_t lesson) const { return presses_[lesson] >= lessons_[lesson].presses; }

  std::span<const Lesson> lessons_;
  std::vector<int32_t> presses_;  // How often each lesson's controls have been used.
  int32_t at_ = 0;
  Tick since_ = 0;
  int32_t inputs_read_ = 0;
};

}  // namespace cellcade
