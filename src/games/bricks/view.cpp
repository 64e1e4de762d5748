// Draws Bricks.
#include "games/bricks/art.h"
#include "games/bricks/bricks.h"
#include "games/bricks/court_view.h"
#include "games/bricks/space.h"

namespace cellcade::bricks {
namespace {

void draw_console(const State& state, Scene& scene) {
  scene.begin_console({state.width, state.height}, false);
  for (int32_t y = 0; y < state.height; ++y) {
    for (int32_t x = 0; x < state.width; ++x) {
      if (state.bricks.has({x, y})) scene.character({x, y}, '#', Ink::Silver);
    }
  }
  for (int32_t x = -state.paddle_reach; x <= state.paddle_reach; ++x) {
    scene.character({state.paddle + x, state.height - 1}, '*', Ink::White);
  }
  const bool lost = state.outcome == Outcome::Lost;
  scene.character(state.ball + Cell{0, lost ? 1 : 0}, 'O', lost ? Ink::CgaRed : Ink::CgaYellow);
}

}  // namespace

void Bricks::draw(const State& state, View view, Scene& scene) {
  if (state.free_ball()) {
    draw_court(state, view.now, scene);
  } else {
    draw_console(state, scene);
  }
}

void Bricks::cover(Scene& scene) {
  constexpr std::array<std::string_view, 4> kWall = {".RR..RR.", "ROORROOR", "ROY..YOR",
                                                     ".RY...R."};
  scene.set_backdrop(paint_space, 0);
  scene.begin({.width = 16, .height = 10, .ground = Ink::None});
  for (int32_t i = 0; i < 8 * 4; ++i) {
    const char brick = kWall[i / 8][i % 8];
    if (brick != kEmpty) draw_brick(scene, brick, 0, box_of({i % 8 * 2, i / 8}, {2, 1}), 1);
  }
  scene.ring({8, 3.4F}, 1.5F, 0.08F, Ink::Yellow, 0.7F);
  draw_ball(scene, {8.2F, 4}, {10.4F, 8.6F}, false);
  draw_paddle(scene, {10.6F, 9.3F}, 5, 0);
}

}  // namespace cellcade::bricks
