#include "games/five/position.h"

#include <algorithm>

#include "core/fixed_vector.h"

namespace cellcade::five {
namespace {

// The eight cells of a code, as steps from its centre, and the values of their digits.
constexpr std::array kSteps = {-4, -3, -2, -1, 1, 2, 3, 4};
constexpr std::array<int16_t, 8> kDigits = {1, 3, 9, 27, 81, 243, 729, 2187};
constexpr int32_t kCodes = 6561;
constexpr int32_t kOwn = 1;
constexpr int32_t kBlocked = 2;

constexpr std::array<int16_t, 8> kWeights = {0, 2, 9, 11, 48, 56, 1000, 5000};

using Patterns = std::array<Pattern, kCodes>;

// The patterns of a cell's four lines, as the digits of a number in base 8.
constexpr int32_t kPatternSets = 8 * 8 * 8 * 8;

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

Prospect prospect_of(int32_t pattern_set) {
  Prospect prospect;
  int32_t weight = 0;
  int32_t threes = 0;
  int32_t closed_fours = 0;
  int32_t fours = 0;
  Pattern best = Pattern::None;
  for (; pattern_set != 0; pattern_set /= 8) {
    const auto pattern = static_cast<Pattern>(pattern_set % 8);
    weight += kWeights[pattern_set % 8];
    if (pattern == Pattern::OpenThree) ++threes;
    if (pattern == Pattern::Four || pattern == Pattern::OpenFour) ++fours;
    if (pattern == Pattern::Four) ++closed_fours;
    best = std::max(best, pattern);
  }
  // The patterns from an open three up are in the order of the threats.
  prospect.threat = static_cast<Threat>(std::max(0, static_cast<int32_t>(best) - 3));
  if (closed_fours > 1) prospect.threat = std::max(prospect.threat, Threat::Winning);
  if (fours + threes > 1)
    prospect.fork = fours > 1 ? kTwoFours : fours == 1 ? kFourAndThree : kTwoThrees;
  // Two threats at once are worth far more than their sum.
  if (closed_fours + threes > 1) weight += 200 + 300 * closed_fours;
  prospect.weight = static_cast<int16_t>(weight);
  return prospect;
}

// A cell that has another as a digit of one of its codes.
struct Reader {
  Spot spot = 0;
  uint8_t line = 0;
  int16_t place = 0;  // The value of that digit's place.
};
using Readers = FixedVector<Reader, kLines.size() * kSteps.size()>;

Readers readers_of(Spot spot) {
  Readers readers;
  for (uint8_t line = 0; line < 4; ++line) {
    for (int32_t i = 0; i < 8; ++i) {
      const Cell near = cell_of(spot) - kLines[line] * kSteps[i];
      if (inside(near, kSide, kSide)) readers.push_back({spot_at(near), line, kDigits[i]});
    }
  }
  return readers;
}

// All that a search would otherwise work out again and again.
struct Tables {
  Tables() {
    for (int32_t code = kCodes - 1; code >= 0; --code) patterns[code] = pattern_of(code, patterns);
    for (int32_t set = 0; set < kPatternSets; ++set) prospects[set] = prospect_of(set);
    for (Spot spot = 0; spot < kCells; ++spot) readers[spot] = readers_of(spot);
  }

  Prospect look_up(const LineCodes& codes) const {
    int32_t set = 0;
    for (const uint16_t code : codes) set = 8 * set + static_cast<int32_t>(patterns[code]);
    return prospects[set];
  }

  Patterns patterns{};
  std::array<Prospect, kPatternSets> prospects{};
  std::array<Readers, kCells> readers{};
};

const Tables& tables() {
  static const Tables all;
  return all;
}

int32_t digit_for(Stone stone, uint8_t seat) {
  return stone == Stone::None ? 0 : stone == stone_of(seat) ? kOwn : kBlocked;
}

LineCodes codes_at(const Board& board, Spot spot, uint8_t seat) {
  LineCodes codes{};
  for (int32_t line = 0; line < 4; ++line) {
    for (int32_t i = 0; i < 8; ++i) {
      const Cell near = cell_of(spot) + kLines[line] * kSteps[i];
      const Stone stone = inside(near, kSide, kSide) ? board[spot_at(near)] : Stone::Rock;
      codes[line] += digit_for(stone, seat) * kDigits[i];
    }
  }
  return codes;
}

}  // namespace

Prospect prospect_at(const Board& board, Spot spot, uint8_t seat) {
  return tables().look_up(codes_at(board, spot, seat));
}

Position::Position() {
  counts_[0][0] = counts_[1][0] = kCells;
  for (Spot spot = 0; spot < kCells; ++spot) {
    for (const uint8_t seat : {0, 1}) {
      codes_[seat][spot] = codes_at(board_, spot, seat);
      set_prospect(spot, seat, tables().look_up(codes_[seat][spot]));
    }
  }
}

// Adding the stones to a copy is quicker than reading every line of every cell.
Position::Position(const Board& board) {
  static const Position empty;
  *this = empty;
  for (Spot spot = 0; spot < kCells; ++spot) {
    board_[spot] = board[spot];
    if (!is_free(spot)) change(spot, board[spot], 1);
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
  const Tables& table = tables();
  const std::array digits = {sign * digit_for(stone, 0), sign * digit_for(stone, 1)};
  for (const uint8_t seat : {0, 1}) {
    set_prospect(spot, seat, is_free(spot) ? table.look_up(codes_[seat][spot]) : Prospect());
  }
  for (const auto [near, line, place] : table.readers[spot]) {
    for (const uint8_t seat : {0, 1}) {
      LineCodes& codes = codes_[seat][near];
      const Pattern before = table.patterns[codes[line]];
      codes[line] += digits[seat] * place;
      if (table.patterns[codes[line]] != before && is_free(near))
        set_prospect(near, seat, table.look_up(codes));
    }
  }
}

void Position::set_prospect(Spot spot, uint8_t seat, Prospect fresh) {
  Prospect& old = prospects_[seat][spot];
  --counts_[seat][static_cast<size_t>(old.threat)];
  ++counts_[seat][static_cast<size_t>(fresh.threat)];
  totals_[seat] += fresh.weight - old.weight;
  old = fresh;
}

}  // namespace cellcade::five
