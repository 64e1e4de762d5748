#include "games/blocks/fumen/page.h"

#include <algorithm>
#include <span>

#include "game/input.h"

namespace cellcade::blocks::fumen {
namespace {

// Fumen counts poses anticlockwise from upside down, so the same sum converts either way.
constexpr int32_t other_count_of(int32_t turns) { return (6 - turns) % 4; }

// The cell by which fumen places a piece, from the top left of the piece's box.
Cell anchor_of(const Piece& piece) {
  using Anchors = std::array<Cell, 4>;
  switch (piece.kind) {
    case Kind::O: return {0, 0};
    case Kind::I: return Anchors{{{1, 1}, {2, 1}, {1, 2}, {1, 1}}}[piece.turns];
    case Kind::S: return Anchors{{{1, 0}, {2, 1}, {1, 1}, {1, 1}}}[piece.turns];
    case Kind::Z: return Anchors{{{1, 0}, {1, 1}, {1, 1}, {0, 1}}}[piece.turns];
    default: return {1, 1};
  }
}

int32_t colour_of(Kind kind) { return static_cast<int32_t>(kColours.find(letter_of(kind))); }

}  // namespace

Action Action::of(int32_t number) {
  Piece piece{kind_of(kColours[number % 8]), Turning::Super,
              static_cast<uint8_t>(other_count_of(number / 8 % 4))};
  piece.at = numbered_cell(number / 32 % kCells, kColumns) - anchor_of(piece);
  return {piece, number / 32 / kCells};
}

int32_t Action::number() const {
  const int32_t without_piece = flags * kCells * 32;
  if (piece.kind == Kind::None) return without_piece;
  return without_piece + cell_number(piece.at + anchor_of(piece), kColumns) * 32 +
         other_count_of(piece.turns) * 8 + colour_of(piece.kind);
}

bool Action::is_inside() const {
  return piece.kind == Kind::None || std::ranges::all_of(piece.cells(), [](Cell cell) {
           return inside(cell, kColumns, kRows);
         });
}

void Action::apply(Field& field) const {
  if ((flags & kStaysLoose) != 0) return;
  if (piece.kind != Kind::None) {
    for (const Cell cell : piece.cells()) {
      field[cell_number(cell, kColumns)] = static_cast<uint8_t>(colour_of(piece.kind));
    }
  }
  const auto row = [&](int32_t y) {
    return std::span(field).subspan(size_t{kColumns} * y, kColumns);
  };
  for (int32_t y = 0; y < kRows; ++y) {
    if (std::ranges::count(row(y), 0) > 0) continue;
    std::shift_right(row(0).data(), row(y + 1).data(), kColumns);
    std::ranges::fill(row(0), 0);
  }
  if ((flags & kRises) != 0) {
    std::shift_left(field.begin(), field.end(), kColumns);
    std::ranges::fill(row(kRows), 0);
  }
  for (int32_t y = 0; (flags & kMirrors) != 0 && y < kRows; ++y) std::ranges::reverse(row(y));
}

}  // namespace cellcade::blocks::fumen
