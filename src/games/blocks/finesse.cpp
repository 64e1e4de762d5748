#include "games/blocks/finesse.h"

namespace cellcade::blocks {
namespace {

// Where this piece stood when the player could first move it.
Piece first_place(const Well& well, const Piece& piece) {
  const Piece spawned = spawn_pose(piece.kind, well, piece.turning);
  return well.room_below(spawned) > 0 ? spawned.moved({0, 1}) : spawned;
}

}  // namespace

Route fewest_keys(const Well& well, const Piece& target) {
  constexpr std::array kMoves = {Move::FarLeft, Move::FarRight, Move::Left,
                                 Move::Right,   Move::Cw,       Move::Ccw};
  return find_route(well, first_place(well, target), {target.cells()}, kMoves).value_or(Route());
}

int32_t finesse_faults(const Well& well, const Piece& piece, Spin spin, int32_t presses) {
  constexpr std::array kMoves = {Move::Left, Move::Right,   Move::Cw,       Move::Ccw,
                                 Move::Flip, Move::FarLeft, Move::FarRight, Move::Floor};
  if (presses == 0) return 0;
  const Piece from = first_place(well, piece);
  const Target target{piece.cells(), spin};
  // Soft drops are free, so they are tried only for a tuck or a spin, which cannot do without.
  std::optional<Route> route =
      find_route(well, from, target, std::span(kMoves).first(kMoves.size() - 1));
  if (!route) route = find_route(well, from, target, kMoves);
  // A placement that needs a move in mid-fall is not judged.
  if (!route) return 0;
  const int32_t fewest =
      route->size() - static_cast<int32_t>(std::ranges::count(*route, Move::Floor));
  return std::max(0, presses - fewest);
}

}  // namespace cellcade::blocks
