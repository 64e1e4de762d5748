#include "games/tag/stepped.h"

#include <cstdlib>

#include "games/tag/computer.h"
#include "games/tag/events.h"

namespace cellcade::tag::stepped {
namespace {

// Runs the way that the keys point; of two opposite keys the later wins. A key tapped within this
// same millisecond still counts, so that two taps at once give a diagonal.
void follow_keys(State& state, Tick now) {
  for (int32_t key = kUp; key <= kRight; ++key) {
    if (state.released_at[key] < now) state.pressed[key] = 0;
  }
  const Cell wanted{sign(state.pressed[kRight] - state.pressed[kLeft]),
                    sign(state.pressed[kDown] - state.pressed[kUp])};
  if (wanted != Cell{}) state.running = wanted;
  state.settle_at = kNever;
}

void steer(State& state, Input input) {
  if (input.value != 0) {
    state.pressed[input.control] = ++state.presses;
    state.released_at[input.control] = kNever;
    follow_keys(state, input.at);
  } else {
    state.released_at[input.control] = input.at;
    state.settle_at = input.at + state.rules[kDiagonalGraceMs];
  }
}

void finish(State& state) {
  const bool beaten = state.runners[kComputer].score > state.runners[kPlayer].score;
  state.outcome = beaten ? Outcome::Lost : Outcome::Won;
}

bool try_tag(State& state, Tick now, Events& events) {
  const Cell gap = state.runners[kPlayer].at - state.runners[kComputer].at;
  if (state.steps <= state.safe_through_step || std::abs(gap.x) > 1 || std::abs(gap.y) > 1) {
    return false;
  }
  state.it = state.it == kPlayer ? kComputer : kPlayer;
  state.safe_through_step = state.steps + state.rules[kGraceSteps];
  state.detour.clear();
  state.stuck_since = kNever;
  const EventKind kind = state.it == kPlayer ? kTagged : kTaggedComputer;
  events.push_back({now, kPlayer, kind, 0, cell_of(state.runners[state.it].at)});
  return true;
}

void step(State& state, Tick now, Events& events) {
  ++state.steps;
  Runner& player = state.runners[kPlayer];
  if (state.running != Cell{} && state.field.is_open_pixel(player.at + state.running)) {
    player.at = player.at + state.running;
    ++player.strides;
  }
  try_tag(state, now, events);
  if (state.steps % state.rules[kComputerRestsEvery] == 0) return;
  if (!move_computer(state, now) || !try_tag(state, now, events)) return;
  Cell& computer = state.runners[kComputer].at;
  for (const Cell shift : {Cell{0, 2}, Cell{0, -2}}) {
    if (!state.field.is_open_pixel(computer + shift)) continue;
    computer = computer + shift;
    break;
  }
}

}  // namespace

void start(State& state) {
  for (const Side side : {kPlayer, kComputer}) {
    state.runners[side].at = centre_of(state.field.starts[side]);
  }
  state.next_step = state.rules[kStepMs];
}

void input(State& state, Input input) {
  if (input.control <= kRight) {
    steer(state, input);
  } else if (input.value != 0 && input.control == kDash) {
    state.running = {};
    state.pressed = {};
  } else if (input.value != 0) {
    finish(state);
  }
}

void tick(State& state, Tick now, Events& events) {
  if (now >= state.settle_at) follow_keys(state, now);
  if (now >= state.next_step) {
    state.next_step = now + state.rules[kStepMs];
    step(state, now, events);
  }
  if (now >= state.next_point) {
    state.next_point = now + kSecond;
    Runner& free = state.runners[state.it == kPlayer ? kComputer : kPlayer];
    if (++free.score >= state.rules[kGoalScore]) finish(state);
  }
}

}  // namespace cellcade::tag::stepped
