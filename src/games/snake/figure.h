// Draws one snake gliding between cells.
//
// The picture trails the rules by up to one step: the head is still on its way to the cell that
// the rules have it in, and arrives just as the next step is due. So a turn never has to be taken
// back on screen, and the head shows a queued turn by swinging round at once.
#pragma once

#include "game/scene.h"
#include "games/snake/look.h"
#include "games/snake/state.h"

namespace cellcade::snake {

constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
constexpr Point operator*(Point a, float k) { return {a.x * k, a.y * k}; }
constexpr Point centre_of(Cell cell) { return box_of(cell).centre(); }

// 0 at `since`, rising to 1 after `length`.
constexpr float progress(Tick now, Tick since, Tick length) {
  return static_cast<float>(std::clamp(now - since, 0, length)) / static_cast<float>(length);
}

void draw_snake(const State& state, int32_t seat, Tick now, Scene& scene);

}  // namespace cellcade::snake
