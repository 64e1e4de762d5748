#include "games/snake/circuit.h"

namespace cellcade::snake {
namespace {

// A shortcut leaves a gap in the body, and food that falls in a gap is a lap away. So they stop
// paying once this share of the field is snake.
constexpr int32_t kShortcutsUpToPercent = 50;

// Up and down the columns, and home along row 0. An odd width swaps rows and columns.
struct Circuit {
  const Field& field;
  bool backward = false;

  int32_t place_of(Cell cell) const {
    const bool swapped = field.width % 2 != 0;
    const auto [x, y] = swapped ? Cell{cell.y, cell.x} : cell;
    const int32_t column = (swapped ? field.width : field.height) - 1;
    if (y == 0) return field.area() - 1 - x;
    return x * column + (x % 2 == 0 ? y - 1 : column - y);
  }

  // How many steps along the circuit lie between two cells.
  int32_t gap(Cell from, Cell to) const {
    const int32_t forward = place_of(to) - place_of(from);
    return ((backward ? -forward : forward) + field.area()) % field.area();
  }

  Cell onward(Cell from) const {
    for (const Cell heading : kDirections) {
      if (field.is_open(from + heading) && gap(from, from + heading) == 1) return heading;
    }
    return {};
  }
};

bool has_circuit(const Field& field) {
  if (field.area() % 2 != 0 || std::min(field.width, field.height) < 2) return false;
  for (int32_t i = 0; i < field.area(); ++i) {
    if (field.closed.has(field.cell_at(i))) return false;
  }
  return true;
}

bool is_in_order(const Circuit& circuit, const Body& body) {
  int32_t span = 0;
  for (int32_t i = 1; i < body.length(); ++i) span += circuit.gap(body[i], body[i - 1]);
  return span < circuit.field.area();
}

// Whether every cell of the body will have gone before the head comes along the circuit to it,
// with time for two meals on the way.
bool can_join(const Circuit& circuit, const Body& body) {
  for (int32_t i = 1; i < body.length(); ++i) {
    if (circuit.gap(body.head(), body[i]) < body.length() - i + 2) return false;
  }
  return true;
}

// The first step of the shortest way to the cell `goal` places ahead that only moves forward.
Cell shortest_way(const Circuit& circuit, const Player& player, Cell target, int32_t goal) {
  const Field& field = circuit.field;
  const Circuit back{field, !circuit.backward};
  std::array<int16_t, kMostCells> left;  // steps to go, by places ahead of the head
  left[goal] = 0;
  Cell cell = target;
  Cell best;
  for (int32_t ahead = goal - 1; ahead >= 0; --ahead) {
    cell = cell + back.onward(cell);
    left[ahead] = kMostCells;
    for (const Cell heading : kDirections) {
      const Cell to = field.next(cell, heading);
      if (!field.is_open(to) || (ahead == 0 && heading == -player.heading)) continue;
      const int32_t place = circuit.gap(player.body.head(), to);
      if (place <= ahead || place > goal) continue;
      const int32_t steps = left[place] + 1;
      if (steps > left[ahead] || (steps == left[ahead] && heading != player.heading)) continue;
      left[ahead] = static_cast<int16_t>(steps);
      best = heading;
    }
  }
  return best;
}

Cell cut_across(const Circuit& circuit, const State& state) {
  const Player& player = state.seats[0];
  const Cell head = player.body.head();
  Cell target = state.food[0].cell;
  const auto take_if_nearer = [&](Cell cell) {
    if (circuit.gap(head, cell) < circuit.gap(head, target)) target = cell;
  };
  for (const Food& food : state.food) take_if_nearer(food.cell);
  for (const Bonus& bonus : state.bonus) take_if_nearer(bonus.cell);
  // The head must never overtake the tail.
  if (player.body.tail() != head) take_if_nearer(player.body.tail());
  return shortest_way(circuit, player, target, circuit.gap(head, target));
}

}  // namespace

std::optional<Cell> follow_circuit(const State& state, bool shortcuts) {
  if (!has_circuit(state.field)) return std::nullopt;
  const Player& player = state.seats[0];
  const Body& body = player.body;
  const bool cuts = shortcuts && body.length() * 100 < state.field.area() * kShortcutsUpToPercent;
  for (const bool joining : {false, true}) {
    for (const bool backward : {false, true}) {
      const Circuit circuit{state.field, backward};
      const Cell onward = circuit.onward(body.head());
      if (onward == -player.heading) continue;
      if (joining ? can_join(circuit, body) : is_in_order(circuit, body)) {
        return cuts && !joining ? cut_across(circuit, state) : onward;
      }
    }
  }
  return std::nullopt;
}

}  // namespace cellcade::snake
