#include "games/blocks/moves.h"

#include "core/cell_set.h"

namespace cellcade::blocks {
namespace {

// After the turn in place, by the pose turned from; y grows downward. Turning back undoes these.
using KickTable = std::array<std::array<Cell, 4>, 4>;
constexpr KickTable kClockwise = {{
    {{{-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}},
    {{{1, 0}, {1, 1}, {0, -2}, {1, -2}}},
    {{{1, 0}, {1, -1}, {0, 2}, {1, 2}}},
    {{{-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}},
}};
constexpr KickTable kLongClockwise = {{
    {{{-2, 0}, {1, 0}, {-2, 1}, {1, -2}}},
    {{{-1, 0}, {2, 0}, {-1, -2}, {2, 1}}},
    {{{2, 0}, {-1, 0}, {2, -1}, {-1, 2}}},
    {{{1, 0}, {-2, 0}, {1, 2}, {-2, -1}}},
}};
constexpr std::array<std::array<Cell, 5>, 4> kHalfTurn = {{
    {{{0, -1}, {1, -1}, {-1, -1}, {1, 0}, {-1, 0}}},
    {{{1, 0}, {1, -2}, {1, -1}, {0, -2}, {0, -1}}},
    {{{0, 1}, {-1, 1}, {1, 1}, {-1, 0}, {1, 0}}},
    {{{-1, 0}, {-1, -2}, {-1, -1}, {0, -2}, {0, -1}}},
}};

// The long piece turns about its second cell; the others keep their corner. The whole square that
// the piece sweeps must be empty, not only the cells that it ends on.
std::optional<Turn> turn_in_square(const Well& well, Piece turned) {
  const Cell size = bounds_of(turned.cells()).size;
  if (turned.kind == Kind::I) turned = turned.moved(size.x == 1 ? Cell{1, -1} : Cell{-1, 1});
  const int32_t side = std::max(size.x, size.y);
  for (int32_t i = 0; i < side * side; ++i) {
    if (!well.is_free(turned.at + Cell{i % side, i / side})) return std::nullopt;
  }
  return Turn{turned};
}

// The long piece's anticlockwise kicks as the mirror image of its clockwise ones. From the spawn
// pose, the short kick is tried before the long one.
Kicks symmetric_kicks(int32_t turns, int32_t quarters) {
  Kicks kicks = super_kicks(Kind::I, quarters > 0 ? turns : (4 - turns) % 4, 1);
  if (turns == 0) std::swap(kicks[1], kicks[2]);
  for (Cell& kick : kicks) kick.x *= quarters;
  return kicks;
}

// A move that is not a turn has the kick -1.
std::optional<Turn> make(const Well& well, const Piece& piece, Move move) {
  switch (move) {
    case Move::Cw: return try_turn(well, piece, 1);
    case Move::Ccw: return try_turn(well, piece, -1);
    case Move::Flip: return try_turn(well, piece, 2);
    default: break;
  }
  Cell step{move == Move::Left || move == Move::FarLeft ? -1 : 1, 0};
  if (move == Move::Down || move == Move::Floor)
    step = {0, move == Move::Down ? 1 : well.room_below(piece)};
  if (step == Cell{} || !well.fits(piece.moved(step))) return std::nullopt;
  Piece moved = piece.moved(step);
  while ((move == Move::FarLeft || move == Move::FarRight) && well.fits(moved.moved(step))) {
    moved = moved.moved(step);
  }
  return Turn{moved, -1};
}

bool meets(const Well& well, const Turn& turn, const Target& target) {
  if (target.spin != Spin::None) {
    return same_cells(turn.piece.cells(), target.cells) &&
           spin_of(well, turn.piece, turn.kick) >= target.spin;
  }
  // Most poses are ruled out by their columns alone.
  const Bounds own = bounds_of(turn.piece.cells());
  const Bounds wanted = bounds_of(target.cells);
  if (own.corner.x != wanted.corner.x || own.size != wanted.size) return false;
  return same_cells(turn.piece.moved({0, well.room_below(turn.piece)}).cells(), target.cells);
}

}  // namespace

Kicks super_kicks(Kind kind, int32_t turns, int32_t quarters) {
  Kicks kicks;
  kicks.push_back({});
  const KickTable& table = kind == Kind::I ? kLongClockwise : kClockwise;
  if (quarters == 2) {
    for (const Cell kick : kHalfTurn[turns]) kicks.push_back(kick);
  } else {
    for (const Cell kick : table[quarters > 0 ? turns : (turns + 3) % 4])
      kicks.push_back(kick * quarters);
  }
  return kicks;
}

std::optional<Turn> try_turn(const Well& well, const Piece& piece, int32_t quarters) {
  const Piece turned = piece.turned(quarters);
  if (piece.turning == Turning::Corner) return turn_in_square(well, turned);
  if (well.fits(turned)) return Turn{turned};
  if (piece.turning == Turning::Pivot) return std::nullopt;
  const bool mirrors =
      piece.turning == Turning::Symmetric && piece.kind == Kind::I && quarters != 2;
  const Kicks kicks = mirrors ? symmetric_kicks(piece.turns, quarters)
                              : super_kicks(piece.kind, piece.turns, quarters);
  for (int32_t i = 1; i < kicks.size(); ++i) {
    if (well.fits(turned.moved(kicks[i])))
      return Turn{turned.moved(kicks[i]), quarters == 2 ? 0 : i};
  }
  return std::nullopt;
}

Spin spin_of(const Well& well, const Piece& piece, int32_t last_kick) {
  if (piece.kind != Kind::T || last_kick < 0) return Spin::None;
  return spin_by_corners(piece.turns, last_kick == kFifthKick,
                         [&](Cell corner) { return !well.is_free(piece.at + corner); });
}

Piece spawn_pose(Kind kind, const Well& well, Turning turning) {
  return {kind, turning, 0, {well.width() / 2 - (kind == Kind::O ? 1 : 2), -2}};
}

std::optional<Route> find_route(const Well& well, const Piece& from, const Target& target,
                                std::span<const Move> moves) {
  struct Visit {
    Piece piece;
    int16_t parent = 0;
    Move move = Move::Left;
  };
  if (meets(well, {from, -1}, target)) return Route{};
  constexpr Cell kMargin{2, kMostHiddenRows + 4};
  constexpr Cell kPlaces{kWidestWell + 4, kMostRows + 6};
  std::array<CellSet<kPlaces.x, kPlaces.y>, 4> seen;
  FixedVector<Visit, 1024> visits;
  visits.push_back({from});
  for (int16_t at = 0; at < static_cast<int16_t>(visits.size()); ++at) {
    for (const Move move : moves) {
      const std::optional<Turn> next = make(well, visits[at].piece, move);
      if (!next) continue;
      const Cell place = next->piece.at + kMargin;
      const bool fresh = inside(place, kPlaces.x, kPlaces.y) && !seen[next->piece.turns].has(place);
      // A place that has been seen may still be new as a spin.
      if ((fresh || target.spin != Spin::None) && meets(well, *next, target)) {
        Route route;
        route.push_back(move);
        for (int16_t back = at; back != 0; back = visits[back].parent)
          route.push_back(visits[back].move);
        std::reverse(route.begin(), route.end());
        return route.full() ? std::nullopt : std::optional(route);
      }
      if (!fresh) continue;
      seen[next->piece.turns].add(place);
      visits.push_back({next->piece, at, move});
    }
  }
  return std::nullopt;
}

}  // namespace cellcade::blocks
