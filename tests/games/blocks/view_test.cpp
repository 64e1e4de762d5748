// What the wells show.
#include <set>

#include "games/blocks/game.h"

namespace cellcade::testing {
namespace {

// How many wells still have a tile in a piece's colour.
int32_t wells_in_colour(const Run& run) {
  Scene scene;
  run.world().draw(scene);
  std::set<uint8_t> wells;
  for (const Shape& shape : scene.shapes()) {
    const Place place = scene.panes()[shape.pane].place;
    // The second person's queue stands in the same pane, to the right of the well.
    const bool in_well = (place == Place::Field || place == Place::Peer) && shape.box.x < 10;
    if (in_well && shape.form == Form::Tile && shape.fill.ink != Ink::Slate)
      wells.insert(shape.pane);
  }
  return static_cast<int32_t>(wells.size());
}

TEST(BlocksView, EveryWellThatHasFilledTurnsGrey) {
  for (const auto& [seats, in_colour] : {std::pair{1, 1}, {2, 0}}) {
    cellcade::Run run = blocks_run("versus", "'options':{'players':2},'until':1");
    tap(run, blocks::kHard, 0);
    tap(run, blocks::kHard, 1);
    ASSERT_EQ(wells_in_colour(run), 2);
    for (int32_t piece = 0; piece < 20; ++piece) {
      for (int32_t seat = 0; seat < seats; ++seat)
        tap(run, blocks::kHard, static_cast<uint8_t>(seat));
    }
    run.advance_to(10);
    ASSERT_TRUE(run.over());
    EXPECT_EQ(wells_in_colour(run), in_colour);
  }
}

}  // namespace
}  // namespace cellcade::testing
