#include "games/blocks/bot/judge.h"

#include <cstdlib>

namespace cellcade::blocks {
namespace {

// Costs for each unit of a feature.
struct Weights {
  int32_t height;
  int32_t hole;
  int32_t cover;  // a cell that has to go before a hole is open
  int32_t row_change;
  int32_t step;
  int32_t steep_step;
  int32_t ready_row;  // a gain: a row that lacks only the lowest column
};

constexpr Weights kTidy{20, 340, 22, 34, 12, 2, 0};
constexpr Weights kAttack{22, 250, 18, 14, 16, 6, 48};

using Heights = std::array<int32_t, kWidestWell>;

uint32_t rows_below(int32_t height) { return height >= 32 ? ~0U : (1U << height) - 1; }

// Finds a slot that a T can be turned into, flat side up. Returns the rows that it would clear,
// and clears them, so that the rest of the stack is judged without the slot's overhang.
int32_t take_t_slot(Stack& stack) {
  for (int32_t x = 1; x + 1 < stack.width; ++x) {
    const int32_t y = stack.height_at(x);
    if (y > 24) continue;
    const uint32_t left = stack.columns[x - 1] >> y;
    const uint32_t right = stack.columns[x + 1] >> y;
    if (!(left == 0b1 && (right & 0b111U) == 0b101) && !(right == 0b1 && (left & 0b111U) == 0b101))
      continue;
    Stack after = stack;
    after.add({Kind::T, 2, static_cast<int8_t>(x - 1), static_cast<int8_t>(y)});
    const uint32_t rows = after.full_rows();
    if (rows == 0) continue;
    after.remove_rows(rows);
    stack = after;
    return std::popcount(rows);
  }
  return 0;
}

int32_t cost_of_holes(const Stack& stack, const Heights& heights, const Weights& weights) {
  int32_t cost = 0;
  for (int32_t x = 0; x < stack.width; ++x) {
    const uint32_t holes = ~stack.columns[x] & rows_below(heights[x]);
    if (holes == 0) continue;
    // One that a piece can still slide into from the side is only half as bad.
    int32_t open_from = 32;
    if (x >= 2) open_from = std::max(heights[x - 1], heights[x - 2]);
    if (x + 2 < stack.width)
      open_from = std::min(open_from, std::max(heights[x + 1], heights[x + 2]));
    cost +=
        weights.hole * (std::popcount(holes) + std::popcount(holes & rows_below(open_from))) / 2;
    cost += weights.cover * std::min(6, heights[x] - static_cast<int32_t>(std::bit_width(holes)));
  }
  return cost;
}

int32_t count_row_changes(const Stack& stack, int32_t top) {
  uint32_t last = rows_below(top);
  int32_t changes = 0;
  for (int32_t x = 0; x < stack.width; ++x) {
    changes += std::popcount(last ^ stack.columns[x]);
    last = stack.columns[x];
  }
  return changes + std::popcount(last ^ rows_below(top)) - 2 * top;
}

// The lowest column is the one kept open, so its sides do not count as steps.
int32_t cost_of_steps(const Stack& stack, const Heights& heights, int32_t lowest,
                      const Weights& weights) {
  int32_t cost = 0;
  int32_t last = -1;
  for (int32_t x = 0; x < stack.width; ++x) {
    if (x == lowest && weights.ready_row > 0) continue;
    const int32_t step = last < 0 ? 0 : std::abs(heights[x] - last);
    cost += step * (weights.step + step * weights.steep_step);
    last = heights[x];
  }
  return cost;
}

}  // namespace

int32_t judge_stack(Stack stack, Style style, int32_t danger_height) {
  constexpr std::array kSlotWorth = {0, 130, 330};
  const Weights& weights = style == Style::Attack ? kAttack : kTidy;
  const int32_t over =
      std::max(0, static_cast<int32_t>(std::bit_width(stack.used_rows())) - danger_height);
  int32_t worth = -over * (90 + 30 * over);
  if (style == Style::Attack) worth += kSlotWorth[std::min(take_t_slot(stack), 2)];

  Heights heights{};
  int32_t lowest = 0;
  int32_t top = 0;
  for (int32_t x = 0; x < stack.width; ++x) {
    heights[x] = stack.height_at(x);
    top = std::max(top, heights[x]);
    if (heights[x] < heights[lowest]) lowest = x;
  }
  uint32_t ready = ~rows_below(heights[lowest]);
  for (int32_t x = 0; x < stack.width; ++x) ready &= x == lowest ? ~0U : stack.columns[x];
  worth += weights.ready_row * std::min(std::popcount(ready), 6);
  return worth - weights.height * top - weights.row_change * count_row_changes(stack, top) -
         cost_of_holes(stack, heights, weights) - cost_of_steps(stack, heights, lowest, weights);
}

int32_t judge_clear(const Clear& clear, Kind kind, Style style) {
  if (style == Style::Tidy) return 40 * clear.lines;
  // Lines spent on anything but a four or a spin are lost to attack, and so is a T.
  int32_t worth = 115 * attack_for(clear);
  if (clear.lines > 0 && !clear.difficult()) worth -= 170 + 45 * clear.lines;
  if (kind == Kind::T && (clear.spin != Spin::Full || clear.lines == 0)) worth -= 130;
  if (clear.spin == Spin::Mini) worth -= 110;
  if (clear.spin == Spin::Full && clear.lines == 1) worth -= 130;
  return worth;
}

}  // namespace cellcade::blocks
