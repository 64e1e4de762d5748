// Draws Bricks.
#include "games/bricks/bricks.h"
#include "games/bricks/court_view.h"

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
  constexpr std::array<std::string_view, 4> kWall = {"######", "######", "###.##", "##...#"};
  constexpr std::array kRowInks = {Ink::Red, Ink::Orange, Ink::Yellow, Ink::Green};
  scene.begin({Place::Field, 12, 12});
  scene.dots();
  for (int32_t i = 0; i < 6 * 4; ++i) {
    if (kWall[i / 6][i % 6] == '#')
      scene.tile(box_of({i % 6 * 2, i / 6 + 1}, {2, 1}), kRowInks[i / 6]);
  }
  for (const float back : {4.0F, 3.0F, 2.0F, 1.0F}) {
    scene.disc({7 - back * 0.36F, 6.8F + back * 0.48F}, 0.3F - back * 0.04F, Ink::Text,
               0.5F - back * 0.1F);
  }
  scene.disc({7, 6.8F}, 0.3F, Ink::Text);
  scene.stroke({3.2F, 11.1F}, {6, 11.1F}, 0.55F, Ink::Cyan);
}

}  // namespace cellcade::bricks
