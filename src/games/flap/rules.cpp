// The rules of Flap.
#include <utility>

#include "games/flap/flap.h"
#include "games/flap/layout.h"

namespace cellcade::flap {
namespace {

constexpr int32_t kStartRow = 7;

void eat_berries(State& state, Tick now, Events& events) {
  for (const int32_t index : {state.next_column, state.next_column + 1}) {
    const int32_t row = std::as_const(state.sky)[index].berry;
    if (row < 0) continue;
    const int64_t across = state.bird.x - middle_of_column(index);
    const int64_t down = state.bird.y - middle_of_row(row);
    if (across * across + down * down > int64_t{kBerryReach} * kBerryReach) continue;
    state.sky[index].berry = -1;
    events.push_back({now, 0, kAte, ++state.berries, {index, row}});
  }
}

// A gate counts once the bird can no longer hit it.
void leave_column(State& state, Tick now, Events& events) {
  if (state.bird.x - kBirdRadius < int64_t{state.next_column + 1} * kColumnWidth) return;
  const bool was_wall = std::as_const(state.sky)[state.next_column++].is_wall();
  const bool grazed = was_wall && state.grazing;
  if (was_wall || !std::as_const(state.sky)[state.next_column].is_wall()) state.grazing = false;
  if (was_wall) {
    state.grazes += grazed ? 1 : 0;
    state.passed_at = now;
    events.push_back({now, 0, kPassed, ++state.gates, {state.next_column - 1, 0}, grazed ? 1 : 0});
  }
  if (!state.is_course) lay_flight(state);
}

}  // namespace

MaybeError Flap::check(const Setup& setup) {
  State unused;
  return lay_course(setup, unused);
}

// The bird sets off as if it had just flapped, so the press that begins a run is never too late.
State Flap::start(const Setup& setup) {
  State state;
  state.rules = setup.rules;
  state.rng = Rng(setup.seed, Stream::Field);
  state.bird = {0, middle_of_row(kStartRow), -setup.rules[kLift]};
  state.last_top = kStartRow - 2;
  lay_course(setup, state);
  if (!state.is_course) lay_flight(state);
  return state;
}

void Flap::input(State& state, Input input, Events& events) {
  if (input.value == 0) return;
  state.bird.fall = -state.rules[kLift];
  state.flapped_at = input.at;
  ++state.flaps;
  events.push_back({.at = input.at, .kind = kFlapped});
}

void Flap::tick(State& state, Tick now, Events& events) {
  state.bird = flown(state.bird, state.rules, 1);
  const bool grazes = state.sky.touches(state.bird, kGrazeRadius);
  const bool hits_wall = grazes && state.sky.touches(state.bird, kBirdRadius);
  if (hits_wall || state.is_on_ground()) {
    state.outcome = Outcome::Lost;
    state.ended_at = now;
    events.push_back({.at = now, .kind = kCrashed, .detail = hits_wall ? 1 : 0});
    return;
  }
  state.grazing = state.grazing || grazes;
  if (state.berries < state.berries_laid) eat_berries(state, now, events);
  leave_column(state, now, events);
  if (state.is_course && state.bird.x >= state.finish()) {
    state.outcome = Outcome::Won;
    state.ended_at = now;
    events.push_back({.at = now, .kind = kFinished});
  }
}

}  // namespace cellcade::flap
