#include "games/snake/food.h"

#include "games/snake/events.h"

namespace cellcade::snake {
namespace {

constexpr int32_t kFeastFoods = 5;
constexpr int32_t kShortestJump = 5;

bool is_far_from_newest_food(const State& state, Cell cell) {
  const Cell span = state.field.apart(state.food.back().cell, cell);
  return span.x + span.y >= kShortestJump;
}

// The food lies on a cell that passes the test if it can.
void add_food(State& state, int32_t number, Tick now, CellTest preferred = nullptr) {
  std::optional<Cell> cell;
  while (!cell && !state.named_food.empty()) {
    const Cell named = state.named_food.pop_back().cell();
    if (state.has_room(named)) cell = named;
  }
  if (!cell) cell = empty_cell(state, state.food_rng, preferred);
  if (!cell) cell = empty_cell(state, state.food_rng);
  if (!cell && !state.bonus.empty()) cell = state.bonus[0].cell;
  if (!cell) return;
  state.food.push_back({*cell, now, number});
  if (state.has_bonus(*cell)) state.bonus.clear();
}

}  // namespace

// Counting the empty cells first keeps this one draw, however full the field is.
std::optional<Cell> empty_cell(const State& state, Rng& rng, CellTest test) {
  const auto fits = [&](int32_t index) {
    const Cell cell = state.field.cell_at(index);
    return state.has_room(cell) && !state.has_bonus(cell) && (test == nullptr || test(state, cell));
  };
  int32_t count = 0;
  for (int32_t i = 0; i < state.field.area(); ++i) count += fits(i) ? 1 : 0;
  if (count == 0) return std::nullopt;
  int32_t skip = rng.below(count);
  for (int32_t i = 0;; ++i) {
    if (fits(i) && skip-- == 0) return state.field.cell_at(i);
  }
}

void serve_food(State& state, Tick now) {
  const bool paired = state.has(kPortals);
  const int32_t feast = paired ? kMostFood / 2 : kFeastFoods;
  const int32_t helpings = state.has(kFeast) ? feast : 1;
  for (int32_t number = 1; number <= helpings; ++number) {
    if (std::ranges::count(state.food, number, &Food::number) > 0) continue;
    add_food(state, number, now);
    if (paired && !state.food.empty()) add_food(state, number, now, is_far_from_newest_food);
  }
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
