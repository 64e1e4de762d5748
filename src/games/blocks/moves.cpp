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
  const Cell size = turned.bounds().size;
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
  Cell step;
  switch (move) {
    case Move::Cw: return try_turn(well, piece, 1);
    case Move::Ccw: return try_turn(well, piece, -1);
    case Move::Flip: return try_turn(well, piece, 2);
    case Move::Left: step.x = -1; break;
    case Move::Right: step.x = 1; break;
    case Move::Down: step.y = 1; break;
    case Move::FarLeft: step.x = -well.room_beside(piece, -1); break;
    case Move::FarRight: step.x = well.room_beside(piece, 1); break;
    case Move::Floor: step.y = well.room_below(piece); break;
  }
  if (step == Cell{} || !well.fits(piece.moved(step))) return std::nullopt;
  return Turn{piece.moved(step), -1};
}

// Tells whether dropping a piece meets a target.
class Goal {
 public:
  Goal(const Piece& piece, const Target& target) : least_spin_(target.spin) {
    for (int32_t quarters = 0; quarters < 4; ++quarters) {
      const Piece turned = piece.turned(quarters);
      poses_[turned.turns] = laid_over(turned, target.cells);
    }
  }

  bool is_met_by(const Well& well, const Turn& turn) const {
    const Piece& piece = turn.piece;
    const std::optional<Piece>& pose = poses_[piece.turns];
    if (!pose || pose->at.x != piece.at.x) return false;
    if (least_spin_ == Spin::None) return piece.at.y + well.room_below(piece) == pose->at.y;
    return piece.at.y == pose->at.y && spin_of(well, piece, turn.kick) >= least_spin_;
  }

 private:
  // By quarter turns, the piece as it lies on the target, if it can.
  std::array<std::optional<Piece>, 4> poses_;
  Spin least_spin_;
};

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
  // It holds no Piece, whose default values would have to be written into every element.
  struct Visit {
    int8_t x;
    int8_t y;
    uint8_t turns;
    Move move;
    int16_t parent;
  };
  const Goal goal(from, target);
  if (goal.is_met_by(well, {from, -1})) return Route{};
  constexpr Cell kMargin{2, kMostHiddenRows + 4};
  constexpr Cell kPlaces{kWidestWell + 4, kMostRows + 6};
  std::array<CellSet<kPlaces.x, kPlaces.y>, 4> seen;
  // Most searches use only a few of these, so they are not cleared first.
  std::array<Visit, 1024> visits;
  int16_t count = 0;
  const auto visit = [&](const Piece& piece, Move move, int16_t parent) {
    if (count == size_of(visits)) return;
    visits[count++] = {static_cast<int8_t>(piece.at.x), static_cast<int8_t>(piece.at.y),
                       piece.turns, move, parent};
  };
  visit(from, {}, 0);
  for (int16_t at = 0; at < count; ++at) {
    const Piece piece{from.kind, from.turning, visits[at].turns, {visits[at].x, visits[at].y}};
    for (const Move move : moves) {
      const std::optional<Turn> next = make(well, piece, move);
      if (!next) continue;
      const Cell place = next->piece.at + kMargin;
      const bool fresh = inside(place, kPlaces.x, kPlaces.y) && !seen[next->piece.turns].has(place);
      // A place that has been seen may still be new as a spin.
      if ((fresh || target.spin != Spin::None) && goal.is_met_by(well, *next)) {
        Route route;
        route.push_back(move);
        for (int16_t back = at; back != 0; back = visits[back].parent)
          route.push_back(visits[back].move);
        std::reverse(route.begin(), route.end());
        return route.full() ? std::nullopt : std::optional(route);
      }
      if (!fresh) continue;
      seen[next->piece.turns].add(place);
      visit(next->piece, move, at);
    }
  }
  return std::nullopt;
}

}  // namespace cellcade::blocks
