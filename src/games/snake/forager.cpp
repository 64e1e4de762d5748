#include "games/snake/forager.h"

#include "games/snake/leap.h"

namespace cellcade::snake {
namespace {

// Food that appears on the way out holds the tail back, so a good way out has steps to spare.
constexpr int32_t kSpareSteps = 2;

// A snake as it would be after some steps.
struct Future {
  Body body;
  Cell heading;

  // Returns whether the head has then jumped or swapped, which ends any way that it was on.
  bool advance(const State& state, const Field& known_field, Cell way) {
    heading = way;
    const Cell to = known_field.next(body.head(), heading);
    if (!state.has_food(to)) body.drop_tail();
    body.push_head(to);
    if (!state.has_food(to)) return false;
    const std::optional<Cell> exit = state.partner_of(to);
    if (exit && can_jump(known_field, body, heading, *exit)) body.push_head(*exit);
    if (const auto back = state.has(kSwap) ? heading_after_swap(known_field, body) : std::nullopt) {
      body.reverse();
      heading = *back;
    }
    return body.head() != to;
  }
};

// How many of the body's cells have yet to follow the head through its latest jump.
int32_t cells_before_jump(const Field& known_field, const Body& body) {
  for (int32_t i = 1; i < body.length(); ++i) {
    if (known_field.heading_between(body[i], body[i - 1]) == Cell{}) return body.length() - i;
  }
  return 0;
}

bool can_escape(const Field& known_field, const Future& future, int32_t spare, Survey& survey) {
  survey.traffic.reset(known_field);
  survey.traffic.add(known_field, future.body, spare);
  survey.other.spread(known_field, survey.traffic, future.body.head(), future.heading, 0);
  // A trail that ends at a jump leads nowhere.
  if (const int32_t cut_off = cells_before_jump(known_field, future.body); cut_off > 0) {
    return survey.other.finds_trail(cut_off + spare) || survey.other.room() > future.body.length();
  }
  // A very short snake leaves no trail to find, and fits wherever there is room.
  return survey.other.finds_trail(0) || survey.other.room() > 4 * future.body.length();
}

// The first step of the way that `survey.own` has found to the target, if it is safe.
std::optional<Cell> way_to(const State& state, const Field& known_field, Cell target, bool bold,
                           Survey& survey) {
  const Player& player = state.seats[0];
  if (survey.own.steps_to(known_field.index_of(target)) == kUnreached) return std::nullopt;
  FixedVector<uint8_t, kMostCells> way;  // last first
  Cell first;
  for (Cell cell = target; cell != player.body.head(); cell = known_field.next(cell, -first)) {
    first = survey.own.arrival(known_field.index_of(cell));
    way.push_back(control_of(first));
  }
  Future future{player.body, player.heading};
  while (!way.empty()) {
    if (future.advance(state, known_field, kDirections[way.pop_back()])) break;
  }
  if (bold || future.body.length() >= state.goal_length) return first;
  return can_escape(known_field, future, kSpareSteps, survey) ? std::optional(first) : std::nullopt;
}

// Chance picks among equally safe steps, so that the snake never circles in one shape for ever.
// Poison is better only than a dead end.
Cell safest_step(const State& state, const Field& known_field, Survey& survey, Rng& rng) {
  const Player& player = state.seats[0];
  Cell best = player.heading;
  int32_t best_merit = -1;
  for (const Cell heading : kDirections) {
    const Cell to = known_field.next(player.body.head(), heading);
    if (heading == -player.heading || (!state.is_free(to) && to != player.body.tail())) continue;
    Future future{player.body, player.heading};
    future.advance(state, known_field, heading);
    int32_t merit = rng.below(4) + (heading == player.heading ? 1 : 0);
    if (can_escape(known_field, future, kSpareSteps, survey)) {
      merit += 3 * kMostCells;
    } else if (can_escape(known_field, future, 0, survey)) {
      merit += 2 * kMostCells;
    } else {
      merit = survey.other.room();
    }
    if (state.has_poison(to)) merit /= 2;
    if (merit <= best_merit) continue;
    best_merit = merit;
    best = heading;
  }
  return best;
}

}  // namespace

Cell forage(const State& state, const Field& known_field, Targets targets, bool bold,
            Survey& survey, Rng& rng) {
  const Player& player = state.seats[0];
  if (!targets.empty()) {
    survey.traffic.reset(known_field);
    survey.traffic.add(known_field, player.body, state.has_food(targets[0]) ? 0 : 1);
    survey.own.spread(known_field, survey.traffic, player.body.head(), player.heading, 0);
  }
  const auto steps_to = [&](Cell cell) { return survey.own.steps_to(known_field.index_of(cell)); };
  while (!targets.empty()) {
    const auto nearest = std::ranges::min_element(targets, {}, steps_to) - targets.begin();
    const Cell target = targets.remove(static_cast<int32_t>(nearest));
    if (const std::optional<Cell> way = way_to(state, known_field, target, bold, survey))
      return *way;
  }
  return safest_step(state, known_field, survey, rng);
}

}  // namespace cellcade::snake
