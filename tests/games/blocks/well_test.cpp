// The well's short cuts through its empty rows agree with a look at every cell.
#include "games/blocks/well.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "core/rng.h"

namespace cellcade::testing {
namespace {

using namespace blocks;

bool every_cell_is_free(const Well& well, const Piece& piece) {
  return std::ranges::all_of(piece.cells(), [&](Cell cell) { return well.is_free(cell); });
}

int32_t steps_until_blocked(const Well& well, const Piece& piece, Cell step) {
  int32_t steps = 0;
  while (every_cell_is_free(well, piece.moved(step * (steps + 1)))) ++steps;
  return steps;
}

int32_t highest_row_with_a_cell(const Well& well) {
  for (int32_t y = well.first_row(); y < well.height(); ++y) {
    for (int32_t x = 0; x < well.width(); ++x) {
      if (!well.is_free({x, y})) return y;
    }
  }
  return well.height();
}

TEST(Well, KnowsTheRoomAroundAPieceAsRowsComeAndGo) {
  Rng rng(1, Stream::Pieces);
  Well well(5, 10, 3);
  int32_t cleared = 0;
  for (int32_t round = 0; round < 20000; ++round) {
    const Piece piece{static_cast<Kind>(rng.below(kKinds)),
                      static_cast<Turning>(rng.below(4)),
                      static_cast<uint8_t>(rng.below(4)),
                      {rng.below(9) - 3, rng.below(18) - 7}};
    ASSERT_EQ(well.stack_top(), highest_row_with_a_cell(well));
    ASSERT_EQ(well.fits(piece), every_cell_is_free(well, piece));
    if (!well.fits(piece)) continue;
    ASSERT_EQ(well.room_below(piece), steps_until_blocked(well, piece, {0, 1}));
    for (const int32_t side : {-1, 1}) {
      ASSERT_EQ(well.room_beside(piece, side), steps_until_blocked(well, piece, {side, 0}));
    }
    well.place(piece.moved({0, well.room_below(piece)}));
    cleared += well.clear_full_rows().size();
    if (rng.below(8) == 0) well.raise(rng.below(well.width()));
    if (rng.below(16) == 0) well.empty();
  }
  EXPECT_GT(cleared, 0);
}

}  // namespace
}  // namespace cellcade::testing
