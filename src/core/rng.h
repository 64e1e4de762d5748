// Seeded random numbers: PCG32 (XSH RR). Replays depend on every output, so neither the generator
// nor a stream's number may ever change; test vectors pin both.
#pragma once

#include <bit>
#include <cstdint>

namespace cellcade {

// Separate streams keep one kind of draw from shifting another.
enum class Stream : uint8_t {
  Pieces = 1,
  Garbage = 2,
  Food = 3,
  Bots = 4,
  Effects = 5,
  Seeds = 6,
  Field = 7
};

// The seed of one round or board of a run. It does not depend on how the earlier ones were played.
constexpr uint32_t seed_of_part(uint32_t seed, int32_t part) {
  return seed + 0x9E3779B9U * static_cast<uint32_t>(part);
}

class Rng {
 public:
  constexpr Rng() = default;
  constexpr Rng(uint32_t seed, Stream stream)
      : increment_((static_cast<uint64_t>(stream) << 1U) | 1U) {
    next();
    state_ += seed;
    next();
  }

  constexpr uint32_t next() {
    const uint64_t old = state_;
    state_ = old * 6364136223846793005ULL + increment_;
    const auto mixed = static_cast<uint32_t>(((old >> 18U) ^ old) >> 27U);
    return std::rotr(mixed, static_cast<int>(old >> 59U));
  }

  // Uniform in [0, bound), for a positive bound.
  constexpr int32_t below(int32_t bound) {
    const auto range = static_cast<uint32_t>(bound);
    const uint32_t biased = (0U - range) % range;
    uint32_t value = next();
    while (value < biased) value = next();
    return static_cast<int32_t>(value % range);
  }

 private:
  uint64_t state_ = 0;
  uint64_t increment_ = 1;
};

}  // namespace cellcade
