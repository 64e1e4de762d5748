#include "server/gate.h"

namespace cellcade::server {

std::optional<Gate::Pass> Gate::enter() {
  if (open_ >= limits_.connections) return std::nullopt;
  return Pass(*this);
}

Gate::Pass::Pass(Pass&& other) noexcept
    : gate_(std::exchange(other.gate_, nullptr)), address_(std::exchange(other.address_, {})) {}

Gate::Pass::~Pass() {
  if (gate_ == nullptr) return;
  count_for_none();
  --gate_->open_;
}

bool Gate::Pass::count_for(const std::string& address) {
  count_for_none();
  int32_t& count = gate_->by_address_[address];
  if (count >= gate_->limits_.connections_per_address) return false;
  ++count;
  address_ = address;
  return true;
}

void Gate::Pass::count_for_none() {
  const auto found = gate_->by_address_.find(address_);
  if (found != gate_->by_address_.end() && --found->second == 0) gate_->by_address_.erase(found);
  address_.clear();
}

}  // namespace cellcade::server
