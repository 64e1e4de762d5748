#include "games/snake/forager.h"

namespace cellcade::snake {
namespace {

// Food that appears on the way out holds the tail back, so a good way out has steps to spare.
constexpr int32_t kSpareSteps = 2;

void advance(const State& state, Body& body, Cell to) {
  if (!state.has_food(to)) body.drop_tail();
  body.push_head(to);
}

bool can_escape(const Field& field, const Body& body, Cell heading, int32_t spare, Survey& survey) {
  survey.traffic.reset(field);
  survey.traffic.add(field, body, spare);
  survey.other.spread(field, survey.traffic, body.head(), heading, 0);
  // A very short snake leaves no trail to find, and fits wherever there is room.
  return survey.other.finds_trail() || survey.other.room() > 4 * body.length();
}

std::optional<Cell> way_to(const State& state, Cell target, bool bold, Survey& survey) {
  const Field& field = state.field;
  const Player& player = state.seats[0];
  survey.traffic.reset(field);
  survey.traffic.add(field, player.body, state.has_food(target) ? 0 : 1);
  survey.own.spread(field, survey.traffic, player.body.head(), player.heading, 0);
  if (survey.own.steps_to(field.index_of(target)) == kUnreached) return std::nullopt;

  FixedVector<Spot, kMostCells> way;  // last first
  Cell first;
  for (Cell cell = target; cell != player.body.head(); cell = field.next(cell, -first)) {
    way.push_back(Spot::of(cell));
    first = survey.own.arrival(field.index_of(cell));
  }
  Body body = player.body;
  while (!way.empty()) advance(state, body, way.pop_back().cell());
  const Cell last = survey.own.arrival(field.index_of(target));
  if (bold || body.length() >= state.goal_length) return first;
  return can_escape(field, body, last, kSpareSteps, survey) ? std::optional(first) : std::nullopt;
}

// Chance picks among equally safe steps, so that the snake never circles in one shape for ever.
Cell safest_step(const State& state, Survey& survey, Rng& rng) {
  const Player& player = state.seats[0];
  Cell best = player.heading;
  int32_t best_merit = -1;
  for (const Cell heading : kDirections) {
    const Cell to = state.field.next(player.body.head(), heading);
    if (heading == -player.heading || (!state.is_free(to) && to != player.body.tail())) continue;
    Body body = player.body;
    advance(state, body, to);
    int32_t merit = rng.below(4) + (heading == player.heading ? 1 : 0);
    if (can_escape(state.field, body, heading, kSpareSteps, survey)) {
      merit += 3 * kMostCells;
    } else if (can_escape(state.field, body, heading, 0, survey)) {
      merit += 2 * kMostCells;
    } else {
      merit = survey.other.room();
    }
    if (merit <= best_merit) continue;
    best_merit = merit;
    best = heading;
  }
  return best;
}

}  // namespace

Cell forage(const State& state, std::optional<Cell> target, bool bold, Survey& survey, Rng& rng) {
  const std::optional<Cell> way = target ? way_to(state, *target, bold, survey) : std::nullopt;
  return way ? *way : safest_step(state, survey, rng);
}

}  // namespace cellcade::snake
