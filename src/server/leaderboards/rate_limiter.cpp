#include "server/leaderboards/rate_limiter.h"

#include "server/http/api.h"

namespace cellcade::server {

void RateLimiter::take(const std::string& key, Time now, int32_t amount) {
  // More than the whole allowance would never be let through.
  amount = std::min(amount, rate_.burst);
  const std::scoped_lock lock(mutex_);
  forget_idle_keys(now);
  Allowance& allowance = allowances_[key];
  if (allowance.take(rate_, now, amount)) return;
  throw Refused(Code::TooFast, sentence_, allowance.wait_for(rate_, now, amount));
}

void RateLimiter::charge(const std::string& key, Time now, int32_t amount) {
  const std::scoped_lock lock(mutex_);
  allowances_[key].spend(rate_, now, amount);
}

void RateLimiter::forget_idle_keys(Time now) {
  if (now - swept_at_ < kMinute) return;
  swept_at_ = now;
  std::erase_if(allowances_, [&](const auto& entry) { return entry.second.is_whole(rate_, now); });
}

}  // namespace cellcade::server
