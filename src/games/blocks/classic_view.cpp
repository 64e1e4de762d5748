#include "games/blocks/classic_view.h"

#include "game/backdrop.h"

namespace cellcade::blocks {
namespace {

// Calls `draw` for each visible cell of the stack and the falling piece.
template <class Draw>
void each_cell(const Player& player, Draw draw) {
  for (int32_t y = 0; y < player.well.height(); ++y) {
    for (int32_t x = 0; x < player.well.width(); ++x) {
      if (!player.well.is_free({x, y})) draw(Cell{x, y});
    }
  }
  for (const Cell cell : player.piece.cells()) {
    if (cell.y >= 0) draw(cell);
  }
}

void vga_cell(Scene& scene, Box box) {
  scene.add({Form::Rect, Ink::VgaMagenta, box, 0, 1, Ink::White, 0.05F});
}

}  // namespace

void draw_vga(const State& state, Scene& scene) {
  const Point size = point_of({state.players[0].well.width(), state.players[0].well.height()});
  scene.set_backdrop(paint_monitor, 0);
  scene.begin({Place::Field, size.x, size.y, Ink::Black});
  scene.add(
      {Form::Rect, Ink::None, Box{0, 0, size.x, size.y}.inset(-0.12F), 0, 1, Ink::White, 0.06F});
  each_cell(state.players[0], [&](Cell cell) { vga_cell(scene, box_of(cell)); });
  if (state.rules[kPreviews] == 0 || state.players[0].dealer.peek(0) == Kind::None) return;

  const Cells next = Piece{state.players[0].dealer.peek(0), state.players[0].piece.turning}.cells();
  const Bounds bounds = bounds_of(next);
  const Point margin = point_of(Cell{4, 3} - bounds.size);
  scene.begin({Place::After, 4, 3, Ink::Black, tr("Next")});
  for (const Cell cell : next) {
    const Point at = point_of(cell - bounds.corner);
    vga_cell(scene, {at.x + margin.x / 2, at.y + margin.y / 2, 1, 1});
  }
}

void draw_grid(const State& state, Scene& scene) {
  const Well& well = state.players[0].well;
  const Point size = point_of({well.width(), well.height()});
  scene.set_backdrop(paint_desktop, 0);
  scene.begin({Place::Field, size.x, size.y, Ink::White});
  each_cell(state.players[0], [&](Cell cell) { scene.rect(box_of(cell), Ink::Grey); });
  // A rectangle with no width is drawn one pixel wide.
  for (int32_t x = 0; x <= well.width(); ++x)
    scene.rect(box_of({x, 0}, {0, well.height()}), Ink::Black);
  for (int32_t y = 0; y <= well.height(); ++y)
    scene.rect(box_of({0, y}, {well.width(), 0}), Ink::Black);
}

}  // namespace cellcade::blocks
