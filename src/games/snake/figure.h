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

constexpr Point centre_of(Cell cell) { return box_of(cell).centre(); }

// How much of the last step has been shown, from 0 to 1. Time stops at the end of a run, so the
// last glide cannot be waited for.
constexpr float glided_of(const State& state, Tick now) {
  return state.outcome == Outcome::Playing ? progress(now, state.stepped_at, state.step_ms) : 1;
}

// The same for the last jump or swap.
constexpr float leapt_of(const State& state, Tick now) {
  return state.outcome == Outcome::Playing ? progress(now, state.leapt_at, 260) : 1;
}

void draw_snake(const State& state, int32_t seat, Tick now, Paint shadow, Scene& scene);

}  // namespace cellcade::snake
