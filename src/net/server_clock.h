// The server's clock, as a page estimates it from its pings.
#pragma once

#include <algorithm>

#include "core/fixed_vector.h"

namespace cellcade::net {

class ServerClock {
 public:
  // A message that left the page at `sent_ms` was answered at `server_ms` on the server's clock,
  // and the answer arrived at `now_ms`.
  void add_sample(double sent_ms, double server_ms, double now_ms) {
    if (samples_.full()) samples_.remove(0);
    samples_.push_back({std::max(0.0, now_ms - sent_ms), server_ms - (sent_ms + now_ms) / 2});
    // The quickest answer has waited the least in queues, so its two ways were the most alike.
    best_ = *std::ranges::min_element(samples_, {}, &Sample::round_trip_ms);
  }
  // Forgets the samples, because a device's clock may have stood still while it slept.
  void reset() { samples_.clear(); }

  double server_time(double now_ms) const { return now_ms + best_.offset_ms; }
  double page_time(double server_ms) const { return server_ms - best_.offset_ms; }
  double round_trip_ms() const { return best_.round_trip_ms; }

 private:
  struct Sample {
    double round_trip_ms = 0;
    double offset_ms = 0;
  };

  FixedVector<Sample, 8> samples_;
  Sample best_;
};

}  // namespace cellcade::net
