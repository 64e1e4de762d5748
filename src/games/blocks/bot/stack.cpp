#include "games/blocks/bot/stack.h"

namespace cellcade::blocks {

const Pose& pose_of(Kind kind, int32_t turns) {
  static const auto poses = [] {
    std::array<Pose, size_t{kKinds} * 4> all{};
    for (int32_t i = 0; i < size_of(all); ++i) {
      const Cells cells =
          Piece{static_cast<Kind>(i / 4), Turning::Super, static_cast<uint8_t>(i % 4)}.cells();
      const Bounds bounds = bounds_of(cells);
      const int32_t bottom = bounds.corner.y + bounds.size.y - 1;
      all[i] = {cells, bounds.size, {bounds.corner.x, -bottom}};
      for (Cell& cell : all[i].cells) cell = {cell.x - bounds.corner.x, bottom - cell.y};
    }
    return all;
  }();
  return poses[static_cast<int32_t>(kind) * 4 + turns];
}

Stack Stack::of(const Well& well) {
  Stack stack{{}, well.width()};
  for (int32_t y = 0; y < std::min(32, well.height() - well.first_row()); ++y) {
    for (int32_t x = 0; x < well.width(); ++x) {
      if (!well.is_free({x, well.height() - 1 - y})) stack.columns[x] |= 1U << y;
    }
  }
  return stack;
}

uint32_t Stack::used_rows() const {
  uint32_t rows = 0;
  for (int32_t x = 0; x < width; ++x) rows |= columns[x];
  return rows;
}

uint32_t Stack::full_rows() const {
  uint32_t rows = ~0U;
  for (int32_t x = 0; x < width; ++x) rows &= columns[x];
  return rows;
}

void Stack::add(const Placement& placement) {
  for (const Cell cell : pose_of(placement.kind, placement.turns).cells) {
    columns[placement.x + cell.x] |= (1U << cell.y) << placement.y;
  }
}

uint32_t without_rows(uint32_t column, uint32_t rows) {
  // The highest first, so that the others stay where they are.
  for (; rows != 0; rows ^= std::bit_floor(rows)) {
    const uint32_t below = std::bit_floor(rows) - 1;
    column = (column & below) | ((column >> 1U) & ~below);
  }
  return column;
}

void Stack::remove_rows(uint32_t rows) {
  for (int32_t x = 0; x < width && rows != 0; ++x) columns[x] = without_rows(columns[x], rows);
}

Cells cells_of(const Placement& placement, const Well& well) {
  Cells cells = pose_of(placement.kind, placement.turns).cells;
  for (Cell& cell : cells) cell = {placement.x + cell.x, well.height() - 1 - placement.y - cell.y};
  return cells;
}

}  // namespace cellcade::blocks
