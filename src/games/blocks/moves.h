// How a piece turns under each system, and the fewest moves from one place to another.
#pragma once

#include <optional>
#include <span>

#include "games/blocks/scoring.h"
#include "games/blocks/well.h"

namespace cellcade::blocks {

// The shifts that a turn of 1, -1 or 2 quarters tries, in order.
using Kicks = FixedVector<Cell, 6>;
Kicks super_kicks(Kind kind, int32_t turns, int32_t quarters);

// A quarter turn by this kick makes any T-spin a full one.
constexpr int32_t kFifthKick = 4;

struct Turn {
  Piece piece;
  int32_t kick = 0;  // which shift it took; always 0 for a half turn
};
std::optional<Turn> try_turn(const Well& well, const Piece& piece, int32_t quarters);

// For a T that has just turned. `is_filled` takes a cell of its box.
template <class IsFilled>
Spin spin_by_corners(int32_t turns, bool by_fifth_kick, IsFilled is_filled) {
  // Clockwise from the top left, so that the two in front of a pose are `turns` and the next.
  constexpr std::array<Cell, 4> kCorners = {{{0, 0}, {2, 0}, {2, 2}, {0, 2}}};
  const auto filled = [&](int32_t i) { return is_filled(kCorners[(turns + i) % 4]) ? 1 : 0; };
  const int32_t front = filled(0) + filled(1);
  if (front + filled(2) + filled(3) < 3) return Spin::None;
  return front == 2 || by_fifth_kick ? Spin::Full : Spin::Mini;
}

// `last_kick` is that of the turn that brought the piece here, or -1 if anything else did.
Spin spin_of(const Well& well, const Piece& piece, int32_t last_kick);

// Where a modern piece appears, before it falls its first row.
Piece spawn_pose(Kind kind, const Well& well, Turning turning = Turning::Super);

enum class Move : uint8_t { Left, Right, Cw, Ccw, Flip, FarLeft, FarRight, Down, Floor };
using Route = FixedVector<Move, 40>;

struct Target {
  Cells cells{};
  Spin spin = Spin::None;  // the least that will do
};

// The fewest of these moves after which dropping the piece meets the target.
std::optional<Route> find_route(const Well& well, const Piece& from, const Target& target,
                                std::span<const Move> moves);

}  // namespace cellcade::blocks
