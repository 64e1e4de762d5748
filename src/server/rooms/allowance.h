// A token bucket, which lets something happen at a limited rate.
#pragma once

#include <algorithm>
#include <cmath>

#include "server/rooms/limits.h"

namespace cellcade::server {

class Allowance {
 public:
  bool has_any(Rate rate, Time now) const { return spent(rate, now) + 1 <= rate.burst; }
  bool is_whole(Rate rate, Time now) const { return spent(rate, now) == 0; }

  // Returns false, and takes nothing, if too little is left.
  bool take(Rate rate, Time now, int32_t amount = 1) {
    if (spent(rate, now) + amount > rate.burst) return false;
    spend(rate, now, amount);
    return true;
  }

  // Takes the amount even if that leaves a debt.
  void spend(Rate rate, Time now, int32_t amount) {
    spent_ = spent(rate, now) + amount;
    spent_at_ = now;
  }

  // How long it will be until the amount can be taken.
  Tick wait_for(Rate rate, Time now, int32_t amount) const {
    const double wait = (spent(rate, now) + amount - rate.burst) * kMinute / rate.per_minute;
    return static_cast<Tick>(std::clamp<double>(std::ceil(wait), 0, kDay));
  }

 private:
  double spent(Rate rate, Time now) const {
    return std::max(0.0, spent_ - static_cast<double>(now - spent_at_) * rate.per_minute / kMinute);
  }

  double spent_ = 0;
  Time spent_at_ = 0;
};

}  // namespace cellcade::server
