// A run that is played elsewhere: a match for somebody who watches, or another racer's run. It
// shows only what is confirmed. When the news is late it waits, and from then on stays that much
// behind, so its picture soon moves evenly.
#pragma once

#include <algorithm>

#include "net/merged_run.h"

namespace cellcade::net {

class Follower {
 public:
  Follower(const Plan& plan, int32_t speed) : merged_(plan, speed), speed_(speed) {}

  // Returns false if the step is not valid.
  bool receive(uint8_t seat, const Step& step) { return merged_.add(seat, step); }

  // With kLongestRun, it plays all that is known.
  void advance(Tick ticks) {
    constexpr Tick kFurthestBehindMs = 600;
    constexpr Tick kUsualBehindMs = 200;
    const Tick known = merged_.complete_through();
    Tick to = std::min(known, run().time() + ticks);
    if (known - to > kFurthestBehindMs * speed_ / kFullSpeed) {
      to = known - kUsualBehindMs * speed_ / kFullSpeed;
    }
    std::vector<Event> happened;
    merged_.confirm(to, happened);
    for (const Event& event : happened) {
      if (event.at > known - kSecond) events_.push_back(event);
    }
  }

  const Run& run() const { return merged_.run(); }
  bool has_caught_up() const { return run().over() || run().time() == merged_.complete_through(); }
  // What has happened since the reader last cleared this.
  Events& events() { return events_; }

 private:
  MergedRun merged_;
  int32_t speed_;
  Events events_;
};

}  // namespace cellcade::net
