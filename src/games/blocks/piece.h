// The seven pieces and the cells that each covers under each way of turning.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/units.h"

namespace cellcade::blocks {

// Checksums and the random generator use these numbers.
enum class Kind : uint8_t { I, O, T, S, Z, J, L, Filler, None };
constexpr int32_t kKinds = 7;
constexpr std::string_view kLetters = "IOTSZJL#.";

constexpr char letter_of(Kind kind) { return kLetters[static_cast<size_t>(kind)]; }
constexpr Kind kind_of(char letter) { return static_cast<Kind>(kLetters.find(letter)); }
constexpr bool is_piece(char letter) { return kLetters.find(letter) < kKinds; }

enum class Turning : uint8_t {
  Pivot,      // cells circle one of their own; `at` is that cell
  Corner,     // a tight box turns and keeps its corner; `at` is the box's top left
  Super,      // the Super Rotation System: a square box turns, with kicks; `at` is its top left
  Symmetric,  // the same, but the long piece kicks alike to the left and to the right
};

using Cells = std::array<Cell, 4>;

struct Bounds {
  Cell corner;
  Cell size;
};

struct Piece {
  Kind kind = Kind::None;
  Turning turning = Turning::Pivot;
  uint8_t turns = 0;  // clockwise quarter turns from the spawn pose, 0 to 3
  Cell at{};

  Cells cells() const;
  Bounds bounds() const;
  Piece moved(Cell by) const { return {kind, turning, turns, at + by}; }
  Piece turned(int32_t quarters) const {
    return {kind, turning, static_cast<uint8_t>((turns + quarters + 4) % 4), at};
  }
  friend bool operator==(const Piece&, const Piece&) = default;
};

constexpr Bounds bounds_of(const Cells& cells) {
  Cell low = cells[0];
  Cell high = cells[0];
  for (const Cell cell : cells) {
    low = {std::min(low.x, cell.x), std::min(low.y, cell.y)};
    high = {std::max(high.x, cell.x), std::max(high.y, cell.y)};
  }
  return {low, high - low + Cell{1, 1}};
}

// Whether they are the same four cells, in any order.
bool same_cells(const Cells& a, const Cells& b);
// The piece moved so that it covers these cells, if it has their shape as it is turned.
std::optional<Piece> laid_over(const Piece& piece, const Cells& cells);

}  // namespace cellcade::blocks
