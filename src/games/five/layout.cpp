#include "games/five/layout.h"

#include "core/fixed_vector.h"
#include "core/rng.h"
#include "core/text.h"
#include "games/five/levels.h"

namespace cellcade::five {
namespace {

constexpr std::string_view kMarks = ".XO";

// A smaller picture lies in the top left corner, so that its cells keep their rows and columns.
MaybeError lay_picture(const Picture& picture, State& state) {
  if (MaybeError error = picture.check(kMarks, {kSide, kSide})) return error;
  for (const uint8_t seat : {0, 1}) {
    for (const Cell cell : picture.find(kMarks[seat + 1])) {
      state.board[spot_at(cell)] = stone_of(seat);
      if (length_of_line(longest_line(state.board, cell)) < kWinningLength) continue;
      return board_error(cell.y, tr("there are five in a row already"));
    }
  }
  if (std::ranges::count(state.board, Stone::None) == 0)
    return board_error(tr("the board is full"));
  if (!state.is_puzzle() && picture.find('X').size() > picture.find('O').size()) state.turn = 1;
  return std::nullopt;
}

// Puts the stones on free cells up to `reach` from the centre. No two of one seat lie within five
// cells of one line, so nobody begins with an attack.
void scatter(Stone stone, int32_t count, int32_t reach, Rng& rng, Board& board) {
  const int32_t side = 2 * reach + 1;
  FixedVector<Cell, kCells> laid;
  for (int32_t tries = 0; laid.size() < count && tries < 1000; ++tries) {
    const Cell cell =
        cell_of(kCentre) + numbered_cell(rng.below(side * side), side) - Cell{reach, reach};
    const auto is_in_line = [cell](Cell other) {
      const Cell apart{std::abs(other.x - cell.x), std::abs(other.y - cell.y)};
      return (apart.x == 0 || apart.y == 0 || apart.x == apart.y) &&
             std::max(apart.x, apart.y) < kWinningLength;
    };
    if (board[spot_at(cell)] != Stone::None) continue;
    if (stone != Stone::Rock && std::ranges::any_of(laid, is_in_line)) continue;
    board[spot_at(cell)] = stone;
    laid.push_back(cell);
  }
}

}  // namespace

MaybeError lay_out(const Setup& setup, State& state) {
  const Rules& rules = state.rules = setup.rules;
  state.turn = state.is_puzzle() ? 0 : static_cast<uint8_t>(rules[kFirst] - 1);
  state.stones_allowed = state.is_puzzle() ? kLongestPuzzle : 0;
  if (!setup.board.empty()) return lay_picture(setup.board, state);
  if (state.is_puzzle()) {
    const Result<Level> level = find_level(kLevels, rules[kLevel], rules[kLevelRevision]);
    if (!level) return level.error();
    state.stones_allowed =
        static_cast<int32_t>(parse_integer(level->property("stones")).value_or(0));
    return lay_picture(level->picture, state);
  }
  Rng rng(setup.seed, Stream::Field);
  scatter(Stone::Black, rules[kOpeningStones], 3, rng, state.board);
  scatter(Stone::White, rules[kOpeningStones] + rules[kExtraStones], 3, rng, state.board);
  scatter(Stone::Rock, rules[kRocks], 6, rng, state.board);
  return std::nullopt;
}

}  // namespace cellcade::five
