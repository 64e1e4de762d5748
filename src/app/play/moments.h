// When each move of a replay was made, and which of them cleared something or were faults.
#pragma once

#include <optional>
#include <vector>

#include "run/timeline.h"

namespace cellcade {

// They are those of the first seat. A game that does not name its moments has none.
class Moments {
 public:
  struct Mark {
    Tick at = 0;
    Moment kind = Moment::None;
  };

  explicit Moments(const Replay& replay);

  // Plays through the next slice of the replay, so that a long one does not stall the page.
  void work();
  bool complete() const { return !scan_; }

  // The time of the last move before this one, or else 0.
  Tick move_before(Tick time) const;
  std::optional<Tick> move_after(Tick time) const;
  // How many moves have been made up to and including this time.
  int32_t moves_through(Tick time) const;
  bool has_fault_at(Tick time) const;
  // The clears, feats and faults, in order of time.
  const std::vector<Mark>& marks() const { return marks_; }

 private:
  std::optional<Timeline> scan_;
  std::vector<Tick> moves_;
  std::vector<Mark> marks_;
};

}  // namespace cellcade
