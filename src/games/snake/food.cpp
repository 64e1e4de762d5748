#include "games/snake/food.h"

#include "games/snake/events.h"

namespace cellcade::snake {
namespace {

// Counting the empty cells first keeps this one draw, however full the field is.
std::optional<Cell> empty_cell(const State& state, Rng& rng) {
  const auto is_empty = [&](int32_t index) {
    const Cell cell = state.field.cell_at(index);
    return state.is_free(cell) && !state.has_food(cell) && !state.has_bonus(cell);
  };
  int32_t count = 0;
  for (int32_t i = 0; i < state.field.area(); ++i) count += is_empty(i) ? 1 : 0;
  if (count == 0) return std::nullopt;
  int32_t skip = rng.below(count);
  for (int32_t i = 0;; ++i) {
    if (is_empty(i) && skip-- == 0) return state.field.cell_at(i);
  }
}

std::optional<Cell> next_food(State& state) {
  while (!state.named_food.empty()) {
    const Cell cell = state.named_food.pop_back().cell();
    if (state.is_free(cell)) return cell;
  }
  const std::optional<Cell> cell = empty_cell(state, state.food_rng);
  return cell || state.bonus.empty() ? cell : state.bonus[0].cell;
}

}  // namespace

void serve_food(State& state, Tick now) {
  state.food.clear();
  state.food_since = now;
  const std::optional<Cell> cell = next_food(state);
  if (!cell) return;
  state.food.push_back(*cell);
  if (state.has_bonus(*cell)) state.bonus.clear();
}

void offer_bonus(State& state, Tick now, Events& events) {
  const int32_t every = state.rules[kBonusEvery];
  if (every == 0 || state.eaten % every != 0 || !state.bonus.empty()) return;
  const std::optional<Cell> cell = empty_cell(state, state.bonus_rng);
  if (!cell) return;
  // Time enough to go from one corner to the opposite one.
  const Tick lasts = (state.field.width + state.field.height) * state.step_ms;
  state.bonus.push_back({*cell, now, now + lasts});
  events.push_back({now, 0, kBonusCame, 0, *cell});
}

void expire_bonus(State& state, Tick now, Events& events) {
  if (state.bonus.empty() || now < state.bonus[0].until) return;
  events.push_back({now, 0, kBonusWent, 0, state.bonus.pop_back().cell});
}

}  // namespace cellcade::snake
