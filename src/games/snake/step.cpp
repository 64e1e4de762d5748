#include "games/snake/step.h"

namespace cellcade::snake {
namespace {

constexpr Cue kConsoleAte{Effect::Flash, 880, 60};
constexpr Cue kAteBonus{Effect::Popup, 1568, 140};
constexpr Cue kWarped{Effect::Ring, 392, 50};
constexpr Cue kCrashed{Effect::Shake, 98, 220};
constexpr Cue kSparks{Effect::Burst};
constexpr Cue kRipple{Effect::Ring};
// Each food sounds a note higher, up to the one that brings a bonus fruit.
constexpr Cue kBite{Effect::Burst, 523, 60};

struct Move {
  Cell to;
  bool grows = false;
};
using Moves = std::array<Move, kMaxSeats>;

Tick five_gears(int32_t length) {
  if (length <= 6) return 200;
  if (length <= 10) return 175;
  if (length <= 20) return 150;
  return length <= 30 ? 100 : 50;
}

void take_turn(Player& player, Tick now) {
  if (player.turns.empty()) return;
  player.heading = player.turns.remove(0);
  if (player.turns.empty()) return;
  player.old_facing = player.heading;
  player.turned_at = now;
}

Crash crash_of(const State& state, const Moves& moves, int32_t seat) {
  const Cell to = moves[seat].to;
  if (!state.field.is_open(to)) return Crash::Wall;
  for (int32_t other = 0; other < size_of(state.players()); ++other) {
    const Body& body = state.seats[other].body;
    // A tail leaves its cell in this same step.
    const bool blocked = body.covers(to) && (to != body.tail() || moves[other].grows);
    if (other == seat) {
      if (blocked) return Crash::Self;
      continue;
    }
    const bool swaps = to == body.head() && moves[other].to == state.seats[seat].body.head();
    if (blocked || swaps || to == moves[other].to) return Crash::Rival;
  }
  return Crash::None;
}

void show_crash(const State& state, int32_t seat, Events& events) {
  const Player& player = state.seats[seat];
  if (player.crash == Crash::None || state.rules[kLook] == kConsole) return;
  events.push_back({kCrashed});
  events.push_back({kSparks, player.body.head() - Cell{1, 1}, {3, 3}, ink_of(seat)});
  events.push_back({kRipple, player.body.head() - Cell{2, 2}, {5, 5}, Ink::Red});
}

void show_warp(const Field& field, const Player& player, Events& events) {
  const Cell entered = field.wrapped(player.body.head() + player.heading);
  for (const Portal& portal : field.portals) {
    if (entered != portal.ends[0] && entered != portal.ends[1]) continue;
    events.push_back({kWarped, field.other_end(entered) - Cell{2, 2}, {5, 5}, ink_of(portal)});
  }
}

void show_bite(const State& state, Cell cell, Events& events) {
  if (state.rules[kLook] == kConsole) {
    events.push_back({kConsoleAte, cell, {1, 1}, Ink::White});
    return;
  }
  events.push_back({raised(kBite, state.eaten % 5), cell, {1, 1}, Ink::Red});
  events.push_back({kRipple, cell - Cell{1, 1}, {3, 3}, Ink::Red});
}

void eat(State& state, int32_t seat, Tick now, Events& events) {
  Player& player = state.seats[seat];
  const Cell cell = player.body.head();
  int32_t points = 1;
  if (state.has_food(cell)) {
    show_bite(state, cell, events);
    state.food.clear();
    ++state.eaten;
  } else if (state.has_bonus(cell)) {
    points = state.rules[kBonusPoints];
    events.push_back({kAteBonus, cell, {1, 1}, Ink::Yellow, 1, points});
    events.push_back({kSparks, cell - Cell{1, 1}, {3, 3}, Ink::Yellow});
    state.bonus.clear();
  } else {
    return;
  }
  player.ate_at = now;
  if (seat == 0) state.score += points;
}

}  // namespace

StepResult step(State& state, Tick now, Events& events) {
  const int32_t count = size_of(state.players());
  Moves moves;
  for (int32_t seat = 0; seat < count; ++seat) {
    Player& player = state.seats[seat];
    take_turn(player, now);
    const Cell to = state.field.next(player.body.head(), player.heading);
    moves[seat] = {to, state.sudden_death || state.has_food(to)};
  }
  for (int32_t seat = 0; seat < count; ++seat) {
    state.seats[seat].crash = crash_of(state, moves, seat);
    show_crash(state, seat, events);
  }
  if (state.seats[0].crash != Crash::None || state.seats[1].crash != Crash::None) {
    return StepResult::Crashed;
  }
  const int32_t eaten_before = state.eaten;
  for (int32_t seat = 0; seat < count; ++seat) {
    Player& player = state.seats[seat];
    show_warp(state.field, player, events);
    player.old_tail = player.body.tail();
    if (!moves[seat].grows) player.body.drop_tail();
    player.body.push_head(moves[seat].to);
    eat(state, seat, now, events);
  }
  state.stepped_at = now;
  return state.eaten > eaten_before ? StepResult::Ate : StepResult::Moved;
}

Tick step_ms_of(const State& state) {
  const Rules& rules = state.rules;
  const int32_t length = std::max(state.seats[0].body.length(), state.seats[1].body.length());
  if (rules[kPace] == kFiveGears) return five_gears(length);
  const Tick first = rules[kFirstStepMs] - rules[kLevelStepMs] * std::max(0, state.level - 1);
  const Tick slack = std::max(0, first - rules[kFastestStepMs]);
  const int32_t grown = std::max(0, length - kFirstLength);
  return rules[kFastestStepMs] + slack * rules[kRamp] / (rules[kRamp] + grown);
}

}  // namespace cellcade::snake
