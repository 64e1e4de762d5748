// Scatters stars, leaves and sparks. The same seed always gives the same picture.
#pragma once

#include "core/rng.h"
#include "game/geometry.h"

namespace cellcade {

class Scatter {
 public:
  explicit Scatter(uint32_t seed) : rng_(seed, Stream::Effects) {}

  float between(float low, float high) {
    return low + (high - low) * static_cast<float>(rng_.next() >> 16U) / 65536;
  }
  bool one_in(int32_t count) { return rng_.below(count) == 0; }
  Point within(Box box) {
    const float across = between(0, 1);
    return box.at(across, between(0, 1));
  }

 private:
  Rng rng_;
};

// How many things to scatter over a box, to have one in each square of this side.
constexpr int32_t count_over(Box box, float side) {
  return static_cast<int32_t>(box.w * box.h / (side * side));
}

}  // namespace cellcade
