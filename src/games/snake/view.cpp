// Draws Snake.
#include "games/snake/snake.h"

namespace cellcade::snake {

void Snake::draw(const State& state, Tick /*now*/, Scene& scene) {
  scene.begin_console({state.width, state.height}, true);
  for (int32_t y = 0; y < state.height; ++y) {
    for (int32_t x = 0; x < state.width; ++x) {
      if (state.walls.has({x, y})) scene.character({x, y}, '+', Ink::Grey);
    }
  }
  for (const Cell cell : state.food) scene.character(cell, '$', Ink::CgaYellow);
  for (int32_t i = 1; i < state.body.length(); ++i)
    scene.character(state.body[i], '#', Ink::CgaGreen);
  scene.character(state.body.head(), '@',
                  state.outcome == Outcome::Lost ? Ink::CgaRed : Ink::White);
}

void Snake::cover(Scene& scene) {
  constexpr auto kBends = std::to_array<Point>(
      {{2, 9.5F}, {2, 6.5F}, {6, 6.5F}, {6, 9.5F}, {9.5F, 9.5F}, {9.5F, 3.5F}, {6.5F, 3.5F}});
  scene.begin({Place::Field, 12, 12});
  scene.dots();
  for (size_t i = 1; i < kBends.size(); ++i)
    scene.stroke(kBends[i - 1], kBends[i], 0.8F, Ink::Green);
  scene.disc(kBends.back(), 0.5F, Ink::Green);
  scene.disc({6.4F, 3.3F}, 0.11F, Ink::Field);
  scene.disc({6.4F, 3.7F}, 0.11F, Ink::Field);
  scene.disc({3.5F, 3.5F}, 0.4F, Ink::Red);
}

}  // namespace cellcade::snake
