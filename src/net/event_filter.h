// Lets each event of a match be shown once, though rollback plays the same ticks again and again.
//
// It counts the events of each seat and kind. For example, a snake's third meal is shown when a
// prediction first has it. If a correction moves that meal to another tick, it is still the third,
// and is not shown again.
#pragma once

#include <span>
#include <vector>

#include "game/events.h"

namespace cellcade::net {

class EventFilter {
 public:
  // `confirmed` are the events that have been confirmed since the last call, which now reach to
  // `confirmed_time`. `predicted` are all that the latest prediction has after them. Those that
  // have not been shown yet are added to `shown`.
  void pass(std::span<const Event> confirmed, Tick confirmed_time, std::span<const Event> predicted,
            Events& shown);

 private:
  struct Count {
    uint8_t seat = 0;
    uint8_t kind = 0;
    int32_t confirmed = 0;
    int32_t expected = 0;  // The confirmed ones and the predicted ones.
    int32_t shown = 0;
    Tick last_shown_at = 0;
  };

  Count& count_of(const Event& event);

  std::vector<Count> counts_;
};

}  // namespace cellcade::net
