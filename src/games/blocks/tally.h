// A player's training figures. They follow from the run and change nothing in it.
#pragma once

#include "core/fixed_vector.h"
#include "core/units.h"
#include "game/status.h"

namespace cellcade::blocks {

constexpr int32_t kLinesPerSplit = 10;

struct Tally {
  int32_t pieces = 0;
  int32_t keys = 0;
  int32_t faults = 0;
  int32_t attack = 0;
  Splits splits;
  // Pieces locked in each stretch of time. The stretches double in length as the run grows.
  std::array<int32_t, kPacePoints> pace{};
  Tick stretch = 2 * kSecond;

  // In hundredths of a row.
  int32_t attack_a_minute(Tick now) const {
    return now > 0 ? static_cast<int32_t>(int64_t{attack} * 100 * kMinute / now) : 0;
  }

  void count_piece(Tick now, int32_t lines_so_far) {
    ++pieces;
    for (; now / stretch >= kPacePoints; stretch *= 2) {
      for (int32_t i = 0; i < kPacePoints; ++i) {
        pace[i] = i < kPacePoints / 2 ? pace[2 * i] + pace[2 * i + 1] : 0;
      }
    }
    ++pace[now / stretch];
    while (!splits.full() && splits.size() < lines_so_far / kLinesPerSplit) splits.push_back(now);
  }
};

}  // namespace cellcade::blocks
