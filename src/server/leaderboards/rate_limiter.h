// An allowance for each address or player. Any thread may use it.
#pragma once

#include <mutex>
#include <string>
#include <unordered_map>

#include "server/rooms/allowance.h"

namespace cellcade::server {

class RateLimiter {
 public:
  // `sentence` is what a client is told when it is refused.
  RateLimiter(Rate rate, std::string sentence) : rate_(rate), sentence_(std::move(sentence)) {}

  // Throws Refused, and takes nothing, if too little is left.
  void take(const std::string& key, Time now, int32_t amount = 1);
  // For a cost that is known only afterwards. It may leave a debt.
  void charge(const std::string& key, Time now, int32_t amount);

 private:
  void forget_idle_keys(Time now);

  const Rate rate_;
  const std::string sentence_;
  std::mutex mutex_;
  std::unordered_map<std::string, Allowance> allowances_;
  Time swept_at_ = 0;
};

}  // namespace cellcade::server
