#include "games/five/position.h"

#include <algorithm>

namespace cellcade::five {
namespace {

// The eight cells of a code, as steps from its centre, and the values of their digits.
constexpr std::array kSteps = {-4, -3, -2, -1, 1, 2, 3, 4};
constexpr std::array kDigits = {1, 3, 9, 27, 81, 243, 729, 2187};
constexpr int32_t kCodes = 6561;
constexpr int32_t kOwn = 1;
constexpr int32_t kBlocked = 2;

constexpr std::array<int16_t, 8> kWeights = {0, 2, 9, 11, 48, 56, 1000, 5000};

using Patterns = std::array<Pattern, kCodes>;

int32_t digit_of(int32_t code, int32_t index) { return code / kDigits[index] % 3; }

// One more stone makes a higher code, whose pattern is known already.
Pattern pattern_of(int32_t code, const Patterns& higher) {
  int32_t run = 1;
  for (int32_t i = 3; i >= 0 && digit_of(code, i) == kOwn; --i) ++run;
  for (int32_t i = 4; i < 8 && digit_of(code, i) == kOwn; ++i) ++run;
  if (run >= kWinningLength) return Pattern::Five;
  int32_t fives = 0;
  Pattern best = Pattern::None;
  for (int32_t i = 0; i < 8; ++i) {
    if (digit_of(code, i) != 0) continue;
    best = std::max(best, higher[code + kDigits[i]]);
    fives += higher[code + kDigits[i]] == Pattern::Five ? 1 : 0;
  }
  if (fives > 0) return fives > 1 ? Pattern::OpenFour : Pattern::Four;
  return static_cast<Pattern>(std::max(0, static_cast<int32_t>(best) - 2));
}

const Patterns& patterns() {
  static const Patterns all = [] {
    Patterns table{};
    for (int32_t code = kCodes - 1; code >= 0; --code) table[code] = pattern_of(code, table);
    return table;
  }();
  return all;
}

int32_t digit_for(Stone stone, uint8_t seat) {
  return stone == Stone::None ? 0 : stone == stone_of(seat) ? kOwn : kBlocked;
}

}  // namespace

Position::Position(const Board& board) : board_(board) {
  counts_[0][0] = counts_[1][0] = kCells;
  for (Spot spot = 0; spot < kCells; ++spot) {
    for (int32_t line = 0; line < 4; ++line) {
      for (int32_t i = 0; i < 8; ++i) {
        const Cell near = cell_of(spot) + kLines[line] * kSteps[i];
        const Stone stone = inside(near, kSide, kSide) ? board[spot_at(near)] : Stone::Rock;
        for (const uint8_t seat : {0, 1})
          codes_[seat][spot][line] += digit_for(stone, seat) * kDigits[i];
      }
    }
    reckon(spot);
  }
}

void Position::put(Spot spot, uint8_t seat) {
  board_[spot] = stone_of(seat);
  change(spot, stone_of(seat), 1);
}

void Position::take_back(Spot spot, uint8_t seat) {
  board_[spot] = Stone::None;
  change(spot, stone_of(seat), -1);
}

void Position::change(Spot spot, Stone stone, int32_t sign) {
  reckon(spot);
  const std::array digits = {sign * digit_for(stone, 0), sign * digit_for(stone, 1)};
  for (int32_t line = 0; line < 4; ++line) {
    for (int32_t i = 0; i < 8; ++i) {
      // This is the cell that has the stone as its digit number i.
      const Cell near = cell_of(spot) - kLines[line] * kSteps[i];
      if (!inside(near, kSide, kSide)) continue;
      for (const uint8_t seat : {0, 1})
        codes_[seat][spot_at(near)][line] += digits[seat] * kDigits[i];
      if (is_free(spot_at(near))) reckon(spot_at(near));
    }
  }
}

int32_t Position::lines_with(Pattern pattern, Spot spot, uint8_t seat) const {
  const auto has_it = [pattern](uint16_t code) { return patterns()[code] == pattern; };
  return static_cast<int32_t>(std::ranges::count_if(codes_[seat][spot], has_it));
}

void Position::reckon(Spot spot) {
  const Patterns& table = patterns();
  for (const uint8_t seat : {0, 1}) {
    Worth worth;
    int32_t fours = 0;
    int32_t threes = 0;
    Pattern best = Pattern::None;
    for (int32_t line = 0; line < 4 && is_free(spot); ++line) {
      const Pattern pattern = table[codes_[seat][spot][line]];
      worth.weight = static_cast<int16_t>(worth.weight + kWeights[static_cast<size_t>(pattern)]);
      fours += pattern == Pattern::Four ? 1 : 0;
      threes += pattern == Pattern::OpenThree ? 1 : 0;
      best = std::max(best, pattern);
    }
    if (best >= Pattern::OpenThree) {
      // The patterns from an open three up are in the order of the threats.
      worth.threat = static_cast<Threat>(static_cast<int32_t>(best) - 3);
      if (fours > 1) worth.threat = std::max(worth.threat, Threat::Winning);
      // Two threats at once are worth far more than their sum.
      if (fours + threes > 1) worth.weight = static_cast<int16_t>(worth.weight + 200 + 300 * fours);
    }
    Worth& old = worths_[seat][spot];
    --counts_[seat][static_cast<size_t>(old.threat)];
    ++counts_[seat][static_cast<size_t>(worth.threat)];
    totals_[seat] += worth.weight - old.weight;
    old = worth;
  }
}

}  // namespace cellcade::five
