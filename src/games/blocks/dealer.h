// Deals pieces: first those that the setup names, then from the seed, singly or in bags of seven.
#pragma once

#include <string_view>

#include "core/fixed_vector.h"
#include "core/rng.h"
#include "games/blocks/piece.h"

namespace cellcade::blocks {

constexpr int32_t kLongestQueue = 2048;
constexpr int32_t kMostPreviews = 5;

class Dealer {
 public:
  Dealer() = default;
  Dealer(uint32_t seed, std::string_view queue, bool bags)
      : rng_(seed, Stream::Pieces), bags_(bags) {
    for (size_t i = queue.size(); i > 0; --i) named_.push_back(kind_of(queue[i - 1]));
    while (!coming_.full()) coming_.push_back(draw());
  }

  Kind peek(int32_t index) const { return coming_[index]; }
  Kind deal() {
    const Kind kind = coming_.remove(0);
    coming_.push_back(draw());
    return kind;
  }

 private:
  Kind draw() {
    if (!named_.empty()) return named_.pop_back();
    if (!bags_) return static_cast<Kind>(rng_.below(kKinds));
    if (bag_.empty()) {
      for (int32_t kind = 0; kind < kKinds; ++kind) bag_.push_back(static_cast<Kind>(kind));
    }
    return bag_.remove(rng_.below(bag_.size()));
  }

  Rng rng_;
  bool bags_ = false;
  FixedVector<Kind, kKinds> bag_;
  FixedVector<Kind, kLongestQueue> named_;  // last first
  FixedVector<Kind, kMostPreviews> coming_;
};

}  // namespace cellcade::blocks
