#include "games/bricks/stepped.h"

#include <algorithm>
#include <cstdlib>

#include "games/bricks/events.h"

namespace cellcade::bricks {
namespace {

void move_paddle(State& state) {
  const int32_t by = state.nudge != 0 ? state.nudge : state.steer;
  state.nudge = 0;
  state.paddle =
      std::clamp(state.paddle + by, state.paddle_reach, state.width - 1 - state.paddle_reach);
}

// Above or below first, then beside, then the diagonal.
bool hit_brick(State& state, Tick now, Events& events) {
  const Cell v = state.velocity;
  for (const Cell toward : {Cell{0, v.y}, Cell{v.x, 0}, v}) {
    const Cell cell = state.ball + toward;
    if (!state.bricks.has(cell)) continue;
    state.bricks.remove(cell);
    state.velocity = v - toward * 2;
    ++state.score;
    if (--state.bricks_left == 0) state.outcome = Outcome::Won;
    events.push_back({now, 0, kBroke, 0, cell});
    return true;
  }
  return false;
}

void move_ball(State& state, Tick now, Events& events) {
  if (state.ball.y == state.bounce_row() && state.velocity.y > 0) {
    if (std::abs(state.ball.x - state.paddle) > state.paddle_reach) {
      state.outcome = Outcome::Lost;
      return;
    }
    state.velocity.y = -1;
    events.push_back({now, 0, kHitPaddle, 0, state.ball});
  }
  const Cell ahead = state.ball + state.velocity;
  if (ahead.x < 0 || ahead.x >= state.width) state.velocity.x = -state.velocity.x;
  if (ahead.y < 0) state.velocity.y = 1;
  if (state.ball + state.velocity != ahead) events.push_back({now, 0, kHitEdge, 0, state.ball});
  if (!hit_brick(state, now, events)) state.ball = state.ball + state.velocity;
}

}  // namespace

void start_stepped(State& state, const Setup& setup) {
  const bool drawn = !setup.board.empty();
  state.width = drawn ? setup.board.width() : setup.rules[kWidth];
  state.height = drawn ? setup.board.height() : setup.rules[kHeight];
  for (int32_t y = 0; y < state.bounce_row(); ++y) {
    for (int32_t x = 0; x < state.width; ++x) {
      if (drawn ? setup.board.at({x, y}) != '#' : y >= setup.rules[kBrickRows]) continue;
      state.bricks.add({x, y});
      ++state.bricks_left;
    }
  }
  state.paddle = state.width / 2;
  state.paddle_reach = (std::min(setup.rules[kPaddleWidth], state.width) - 1) / 2;
  state.ball = {state.paddle, state.bounce_row()};
  state.next_step = setup.rules[kStepMs];
}

void launch_stepped(State& state, Tick now, Events& events) {
  if (!state.waiting()) return;
  state.velocity = {1, -1};
  events.push_back({now, 0, kLaunched, 0, state.ball});
}

void tick_stepped(State& state, Tick now, Events& events) {
  if (now < state.next_step) return;
  state.next_step = now + state.rules[kStepMs];
  move_paddle(state);
  if (state.waiting()) {
    state.ball.x = state.paddle;
  } else {
    move_ball(state, now, events);
  }
}

}  // namespace cellcade::bricks
