// A checksum of logical values: 32-bit FNV-1a over each value's four bytes, lowest first.
// Replays store its results, so it never changes.
#pragma once

#include <cstdint>

#include "core/units.h"

namespace cellcade {

class Digest {
 public:
  constexpr void add_byte(uint8_t byte) { value_ = (value_ ^ byte) * 16777619U; }
  constexpr void add(int32_t value) {
    for (uint32_t shift = 0; shift < 32; shift += 8) {
      add_byte(static_cast<uint8_t>(static_cast<uint32_t>(value) >> shift));
    }
  }
  constexpr void add(Cell cell) {
    add(cell.x);
    add(cell.y);
  }
  constexpr uint32_t value() const { return value_; }

 private:
  uint32_t value_ = 2166136261U;
};

}  // namespace cellcade
