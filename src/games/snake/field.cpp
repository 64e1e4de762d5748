#include "games/snake/field.h"

namespace cellcade::snake {
namespace {

constexpr int32_t kFirstLength = 3;

// A straight snake with its head here and room for one step, heading up if it can.
std::vector<Cell> straight_body(const State& state, Cell head) {
  for (const Cell heading : kDirections) {
    std::vector<Cell> body;
    for (int32_t i = 0; i < kFirstLength && state.is_open(head - heading * i); ++i) {
      body.push_back(head - heading * i);
    }
    if (size_of(body) == kFirstLength && state.is_open(head + heading)) return body;
  }
  return {};
}

std::vector<Cell> body_near_centre(const State& state) {
  const Cell centre{state.width / 2, state.height / 2};
  std::vector<Cell> best;
  for (int32_t i = 0; i < state.width * state.height; ++i) {
    const Cell head{i % state.width, i / state.width};
    if (!best.empty() && squared_length(head - centre) >= squared_length(best[0] - centre))
      continue;
    std::vector<Cell> body = straight_body(state, head);
    if (!body.empty()) best = std::move(body);
  }
  return best;
}

MaybeError place_body(const Setup& setup, State& state) {
  std::vector<Cell> cells = setup.extras[kBody].cells;
  if (cells.empty()) {
    const std::vector<Cell> marks = setup.board.find('@');
    if (marks.size() > 1) return fail("setup.board: has more than one @");
    cells = marks.empty() ? body_near_centre(state) : straight_body(state, marks[0]);
    if (cells.empty())
      return fail("setup.board: the snake needs four open cells in a line to start");
  }
  for (int32_t i = size_of(cells) - 1; i >= 0; --i) {
    if (!state.is_open(cells[i])) return fail("setup.body[", i, "]: is on a wall or off the field");
    if (state.body.covers(cells[i])) return fail("setup.body[", i, "]: is in the body twice");
    if (i > 0 && squared_length(cells[i] - cells[i - 1]) != 1) {
      return fail("setup.body[", i, "]: is not next to the cell before it");
    }
    state.body.push_head(cells[i]);
  }
  state.heading = cells.size() > 1 ? cells[0] - cells[1] : kDirections[kUp];
  return std::nullopt;
}

}  // namespace

MaybeError lay_out(const Setup& setup, State& state) {
  if (MaybeError error = setup.board.check(".#@", {kLargest, kLargest})) return error;
  state.width = setup.board.empty() ? setup.rules[kWidth] : setup.board.width();
  state.height = setup.board.empty() ? setup.rules[kHeight] : setup.board.height();
  for (const Cell cell : setup.board.find('#')) state.walls.add(cell);

  const std::vector<Cell>& food = setup.extras[kFood].cells;
  if (size_of(food) > kMostNamedFood)
    return fail("setup.food: has more than ", kMostNamedFood, " cells");
  for (int32_t i = size_of(food) - 1; i >= 0; --i) {
    if (!inside(food[i], state.width, state.height))
      return fail("setup.food[", i, "]: is off the field");
    state.named_food.push_back(Spot::of(food[i]));
  }
  return place_body(setup, state);
}

}  // namespace cellcade::snake
