#include "games/tag/computer.h"

namespace cellcade::tag {
namespace {

Cell toward(Cell from, Cell to) { return {sign(to.x - from.x), sign(to.y - from.y)}; }

// Where a step leads: the whole of it, else its vertical part, else its horizontal part.
Cell slide(const Field& field, Cell from, Cell step) {
  for (const Cell part : {step, Cell{0, step.y}, Cell{step.x, 0}}) {
    if (part != Cell{} && field.is_open_pixel(from + part)) return from + part;
  }
  return from;
}

bool plain_chase_arrives(const Field& field, Cell from, Cell to) {
  while (from != to) {
    const Cell next = slide(field, from, toward(from, to));
    if (next == from) return false;
    from = next;
  }
  return true;
}

Route plan_detour(const State& state) {
  const Cell self = cell_of(state.runners[kComputer].at);
  const Cell player = cell_of(state.runners[kPlayer].at);
  return state.it == kComputer ? state.field.route_to(self, player)
                               : state.field.route_away(self, player);
}

// A chase goes back to the plain way as soon as that would get there.
void pass_waypoint(State& state) {
  state.detour.pop_back();
  if (state.it != kComputer) return;
  if (plain_chase_arrives(state.field, state.runners[kComputer].at, state.runners[kPlayer].at)) {
    state.detour.clear();
  } else if (state.detour.empty()) {
    state.detour = plan_detour(state);
  }
}

Cell wanted_step(const State& state) {
  const Cell self = state.runners[kComputer].at;
  if (!state.detour.empty()) return toward(self, centre_of(state.detour.back()));
  return state.it == kComputer ? toward(self, state.runners[kPlayer].at) : state.running;
}

}  // namespace

bool move_computer(State& state, Tick now) {
  if (state.stuck_since != kNever && now - state.stuck_since >= state.rules[kStuckMs]) {
    state.detour = plan_detour(state);
    state.stuck_since = kNever;
  }
  Runner& self = state.runners[kComputer];
  const Cell step = wanted_step(state);
  const Cell next = slide(state.field, self.at, step);
  if (next == self.at) {
    if (step == Cell{}) {
      state.stuck_since = kNever;
    } else if (state.stuck_since == kNever) {
      state.stuck_since = now;
    }
    return false;
  }
  self.at = next;
  ++self.strides;
  state.stuck_since = kNever;
  if (!state.detour.empty() && next == centre_of(state.detour.back())) pass_waypoint(state);
  return true;
}

}  // namespace cellcade::tag
