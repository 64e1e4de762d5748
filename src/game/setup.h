// Everything that decides a run before its first input.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "core/units.h"
#include "game/picture.h"

namespace cellcade {

// A value for each of the game's rules, indexed by the game's own enum.
constexpr int32_t kMaxRules = 48;
using Rules = std::array<int32_t, kMaxRules>;

struct RuleValue {
  uint8_t rule = 0;
  int32_t value = 0;

  friend constexpr bool operator==(RuleValue, RuleValue) = default;
};

// A field of a scenario's `setup` other than the board. Info::extras says which member it uses.
constexpr int32_t kMaxExtras = 4;
constexpr int32_t kLongestExtra = 4096;
struct Extra {
  std::string letters;
  std::vector<Cell> cells;

  friend bool operator==(const Extra&, const Extra&) = default;
};

struct Setup {
  uint32_t seed = 0;
  Rules rules{};
  Picture board;
  std::array<Extra, kMaxExtras> extras;

  // Whether it has a board or an extra field, such as a queue of pieces, of its own.
  bool custom() const { return !board.empty() || extras != decltype(extras){}; }

  friend bool operator==(const Setup&, const Setup&) = default;
};

}  // namespace cellcade
