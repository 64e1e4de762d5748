// The modern tables: gravity, points and attack. The rules and the bot both read them.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace cellcade::blocks {

// The score stops here, so that it cannot overflow in a day of play.
constexpr int32_t kMostPoints = 999'999'999;

enum class Spin : uint8_t { None, Mini, Full };

// What locking one piece did.
struct Clear {
  int32_t lines = 0;
  Spin spin = Spin::None;
  bool emptied = false;
  int32_t back_to_back = 0;  // how many fours or spin clears came straight before this one
  int32_t combo = 0;         // how many clearing pieces came straight before this one

  constexpr bool difficult() const { return lines >= 4 || (lines > 0 && spin != Spin::None); }
};

// The streaks that the next clear may continue.
struct Chain {
  int32_t difficult = 0;
  int32_t clearing = 0;

  constexpr Clear add(int32_t lines, Spin spin, bool emptied) {
    Clear clear{lines, spin, emptied && lines > 0};
    if (lines == 0) {
      clearing = 0;
      return clear;
    }
    clear.combo = clearing++;
    clear.back_to_back = clear.difficult() ? difficult : 0;
    difficult = clear.difficult() ? difficult + 1 : 0;
    return clear;
  }
};

// (0.8 - (level - 1) * 0.007) ^ (level - 1) seconds a row.
constexpr int32_t gravity_ns(int32_t level) {
  constexpr std::array kByLevel = {
      1000000000, 793000000, 617796000, 472729139, 355196928, 262003550, 189677245, 134734731,
      93882249,   64151585,  42976258,  28217678,  18153329,  11439342,  7058616,   4263557,
      2520084,    1457139,   823907,    455398,    245968,    129771,    66852,     33614,
      16490,      7889,      3679,      1672,      740,       319};
  return kByLevel[std::clamp<int32_t>(level, 1, kByLevel.size()) - 1];
}

// To be multiplied by the level. A setup with rows that are full already can clear more than four.
constexpr int32_t points_for(const Clear& clear) {
  constexpr std::array<std::array<int32_t, 5>, 3> kBySpin = {
      {{0, 100, 300, 500, 800}, {100, 200, 400, 1600, 1600}, {400, 800, 1200, 1600, 1600}}};
  constexpr std::array kEmptied = {0, 800, 1200, 1800, 2000};
  const int32_t lines = std::min(clear.lines, 4);
  const int32_t base = kBySpin[static_cast<size_t>(clear.spin)][lines];
  return base + (clear.back_to_back > 0 ? base / 2 : 0) + 50 * clear.combo +
         (clear.emptied ? kEmptied[lines] : 0);
}

constexpr int32_t attack_for(const Clear& clear) {
  constexpr std::array kPlain = {0, 0, 1, 2, 4};
  constexpr std::array kCombo = {0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};
  const int32_t lines = std::min(clear.lines, 4);
  return (clear.spin == Spin::Full ? 2 * lines : kPlain[lines]) + (clear.back_to_back > 0 ? 1 : 0) +
         kCombo[std::min(clear.combo, 10)] + (clear.emptied ? 10 : 0);
}

}  // namespace cellcade::blocks
