#include "games/tag/field.h"

#include <algorithm>
#include <vector>

namespace cellcade::tag {
namespace {

constexpr std::array<Cell, 8> kNeighbours = {
    {{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};

// A breadth-first walk over the open cells that never cuts a wall's corner.
class Flood {
 public:
  Flood(const Field& field, Cell from) : field_(field), visits_{{from, 0, 0}} { seen_.add(from); }

  // Moves on to the next nearest cell, the first time to the start. False when there is none.
  bool advance() {
    if (++current_ == size_of(visits_)) return false;
    const Visit here = visits_[current_];
    for (const Cell step : kNeighbours) {
      const Cell next = here.cell + step;
      if (seen_.has(next) || !field_.is_open(next) || !field_.is_open({next.x, here.cell.y}) ||
          !field_.is_open({here.cell.x, next.y})) {
        continue;
      }
      seen_.add(next);
      visits_.push_back({next, current_, here.depth + 1});
    }
    return true;
  }

  Cell cell() const { return visits_[current_].cell; }
  int32_t depth() const { return visits_[current_].depth; }

  Route route() const {
    Route route;
    for (int32_t at = current_; at != 0; at = visits_[at].parent) {
      if (route.full()) route.remove(0);
      route.push_back(visits_[at].cell);
    }
    return route;
  }

 private:
  struct Visit {
    Cell cell;
    int32_t parent = 0;
    int32_t depth = 0;
  };

  const Field& field_;
  std::vector<Visit> visits_;
  CellSet<kLargest.x, kLargest.y> seen_;
  int32_t current_ = -1;
};

Result<Cell> find_start(const Picture& picture, std::string_view mark, Cell near, Cell taken) {
  std::vector<Cell> cells = picture.find(mark[0]);
  if (cells.size() > 1) return board_error(tr("has more than one %1", mark));
  if (cells.empty()) cells = picture.find('.');
  std::erase(cells, taken);
  if (cells.empty()) return board_error(tr("needs an open cell for each runner"));
  return std::ranges::min(cells, {}, [near](Cell cell) { return squared_length(cell - near); });
}

}  // namespace

Result<Field> Field::from(const Picture& picture, Cell largest) {
  if (MaybeError error = picture.check(".#PC", largest)) return *error;
  Field field;
  field.size = {picture.width(), picture.height()};
  for (const Cell cell : picture.find('#')) field.walls.add(cell);
  const Result<Cell> player = find_start(picture, "P", {2, 2}, {-1, -1});
  if (!player) return player.error();
  const Result<Cell> computer =
      find_start(picture, "C", {2, std::max(2, field.size.y - 3)}, *player);
  if (!computer) return computer.error();
  field.starts = {*player, *computer};
  return field;
}

Route Field::route_to(Cell from, Cell goal) const {
  for (Flood flood(*this, from); flood.advance();) {
    if (flood.cell() == goal) return flood.route();
  }
  return {};
}

Route Field::route_away(Cell from, Cell threat) const {
  constexpr int32_t kShortRun = 24;
  Route best;
  int32_t furthest = -1;
  for (Flood flood(*this, from); flood.advance() && flood.depth() <= kShortRun;) {
    const int32_t distance = squared_length(flood.cell() - threat);
    if (distance <= furthest) continue;
    furthest = distance;
    best = flood.route();
  }
  return best;
}

}  // namespace cellcade::tag
