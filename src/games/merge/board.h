// The tiles of Merge, and how a move slides them.
#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "game/controls.h"

namespace cellcade::merge {

constexpr int32_t kSmallestSide = 3;
constexpr int32_t kLargestSide = 6;
constexpr int32_t kMostCells = kLargestSide * kLargestSide;

// A tile is known by its rank, which is the power of two that it shows: 1 for a 2, 11 for 2048.
using Rank = uint8_t;
constexpr Rank kEmpty = 0;
// A rock never moves, and no tile passes it.
constexpr Rank kRock = 255;

constexpr bool is_tile(Rank rank) { return rank != kEmpty && rank != kRock; }
constexpr int32_t number_of(Rank rank) {
  return rank == kRock ? -1 : rank == kEmpty ? 0 : 1 << rank;
}

enum Control : uint8_t { kUp, kDown, kLeft, kRight };
constexpr std::array kWays = {kArrowUp, kArrowDown, kArrowLeft, kArrowRight};

// What becomes of one tile in a move. Places count the cells in reading order.
struct Slide {
  uint8_t from = 0;
  uint8_t to = 0;
  Rank rank = kEmpty;
  bool merges = false;  // It runs into a tile of its own rank.
};

struct Board {
  int32_t side = 4;
  std::array<Rank, kMostCells> ranks{};

  constexpr int32_t area() const { return side * side; }
  constexpr std::span<const Rank> cells() const { return std::span(ranks).first(area()); }
  constexpr Cell cell_at(int32_t place) const { return numbered_cell(place, side); }
  constexpr int32_t free_cells() const {
    return static_cast<int32_t>(std::ranges::count(cells(), kEmpty));
  }
  constexpr Rank highest() const {
    Rank best = kEmpty;
    for (const Rank rank : cells()) best = is_tile(rank) ? std::max(best, rank) : best;
    return best;
  }

  // Makes a move, and shows `note` the Slide of every tile. Returns whether any tile has moved.
  template <class Note>
  constexpr bool slide(uint8_t control, Note note) {
    const Cell way = kWays[control];
    const int32_t step = -cell_number(way, side);
    const int32_t far_side = step > 0 ? 0 : -step * (side - 1);
    bool moved = false;
    for (int32_t line = 0; line < side; ++line) {
      const int32_t first = far_side + line * (way.x != 0 ? side : 1);
      int32_t next_free = first;
      // The rank of the last tile that has come to rest, unless that has merged already.
      Rank waiting = kEmpty;
      for (int32_t i = 0, from = first; i < side; ++i, from += step) {
        const Rank rank = ranks[from];
        if (rank == kEmpty) continue;
        if (rank == kRock) {
          next_free = from + step;
          waiting = kEmpty;
          continue;
        }
        const bool merges = rank == waiting;
        const int32_t to = merges ? next_free - step : next_free;
        ranks[from] = kEmpty;
        ranks[to] = merges ? rank + 1 : rank;
        next_free = to + step;
        waiting = merges ? kEmpty : rank;
        moved = moved || to != from;
        note(Slide{static_cast<uint8_t>(from), static_cast<uint8_t>(to), rank, merges});
      }
    }
    return moved;
  }
  constexpr bool slide(uint8_t control) {
    return slide(control, [](Slide /*unused*/) {});
  }

  constexpr bool has_move() const {
    return std::ranges::any_of(std::array{kUp, kDown, kLeft, kRight},
                               [this](Control control) { return Board(*this).slide(control); });
  }
};

}  // namespace cellcade::merge
