// How the snake turns, steps, eats and ends.
#include "games/snake/field.h"
#include "games/snake/snake.h"

namespace cellcade::snake {
namespace {

constexpr Cue kAte{Effect::Flash, 880, 60};

Tick step_ms_at(int32_t length) {
  if (length <= 6) return 200;
  if (length <= 10) return 175;
  if (length <= 20) return 150;
  return length <= 30 ? 100 : 50;
}

// Counting the free cells first keeps this one draw, however full the field is.
std::optional<Cell> next_food(State& state) {
  while (!state.named_food.empty()) {
    const Cell cell = state.named_food.pop_back().cell();
    if (state.is_free(cell)) return cell;
  }
  const auto cell_at = [&](int32_t i) { return Cell{i % state.width, i / state.width}; };
  int32_t free = 0;
  for (int32_t i = 0; i < state.width * state.height; ++i)
    free += state.is_free(cell_at(i)) ? 1 : 0;
  if (free == 0) return std::nullopt;
  int32_t skip = state.food_rng.below(free);
  for (int32_t i = 0;; ++i) {
    if (state.is_free(cell_at(i)) && skip-- == 0) return cell_at(i);
  }
}

void feed_or_win(State& state) {
  state.food.clear();
  state.step_ms = step_ms_at(state.body.length());
  const bool long_enough = state.body.length() >= state.rules[kGoalLength];
  if (const std::optional<Cell> food = long_enough ? std::nullopt : next_food(state)) {
    state.food.push_back(*food);
  } else {
    state.outcome = Outcome::Won;
  }
}

void step(State& state, Events& events) {
  if (!state.turns.empty()) state.heading = state.turns.remove(0);
  const Cell ahead = state.body.head() + state.heading;
  // The tail leaves its cell in this same step.
  if (!state.is_free(ahead) && ahead != state.body.tail()) {
    state.outcome = Outcome::Lost;
    return;
  }
  const bool eats = ahead == state.food[0];
  if (!eats) state.body.drop_tail();
  state.body.push_head(ahead);
  if (!eats) return;
  events.push_back({kAte, ahead, {1, 1}, Ink::White});
  feed_or_win(state);
}

}  // namespace

MaybeError Snake::check(const Setup& setup) {
  State state;
  return lay_out(setup, state);
}

State Snake::start(const Setup& setup) {
  State state;
  state.rules = setup.rules;
  state.food_rng = Rng(setup.seed, Stream::Food);
  lay_out(setup, state);
  feed_or_win(state);
  state.next_step = state.step_ms;
  return state;
}

void Snake::input(State& state, Input input, Events& /*events*/) {
  if (input.value == 0) return;
  const Cell wanted = kDirections[input.control];
  const Cell last = state.turns.empty() ? state.heading : state.turns.back();
  if (wanted != last && wanted != -last) state.turns.push_back(wanted);
}

void Snake::tick(State& state, Tick now, Events& events) {
  if (now < state.next_step) return;
  step(state, events);
  state.next_step = now + state.step_ms;
}

}  // namespace cellcade::snake
