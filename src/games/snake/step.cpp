#include "games/snake/step.h"

#include "games/snake/events.h"

namespace cellcade::snake {
namespace {

// After a jump or a swap, a player has this long to find the head before it can crash.
constexpr Tick kGraceMs = 1200;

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

void announce_warp(const State& state, uint8_t seat, Tick now, Events& events) {
  const Field& field = state.field;
  const Player& player = state.seats[seat];
  const Cell entered = field.wrapped(player.body.head() + player.heading);
  for (const Portal& portal : field.portals) {
    if (entered != portal.ends[0] && entered != portal.ends[1]) continue;
    events.push_back({now, seat, kWarped, portal.number, field.other_end(entered)});
  }
}

void eat(State& state, uint8_t seat, Tick now, Events& events) {
  Player& player = state.seats[seat];
  const Cell cell = player.body.head();
  int32_t points = 1;
  if (state.has_poison(cell)) {
    events.push_back({now, seat, kPoisoned, 0, cell});
    state.poison.remove(index_at(state.poison, cell));
    state.score = std::max(0, state.score - kPoisonPoints);
    state.fever = kFeverSteps;
    return;
  }
  if (state.has_food(cell)) {
    events.push_back({now, seat, kAte, state.eaten, cell});
    state.exit = state.partner_of(cell).value_or(cell);
    state.food.remove(index_at(state.food, cell));
    ++state.eaten;
  } else if (state.has_bonus(cell)) {
    points = state.rules[kBonusPoints];
    events.push_back({now, seat, kAteBonus, points, cell});
    state.bonus.clear();
  } else {
    return;
  }
  player.ate_at = now;
  if (seat == 0) state.score += points;
  if (state.has(kDarkness)) state.lantern = kFullLantern;
}

// The turn that led nowhere is taken back, so that the heading still points away from the neck.
void stand(State& state, Cell old_heading, Tick now, Events& events) {
  Player& player = state.seats[0];
  if (!state.standing || player.heading != old_heading) {
    events.push_back({now, 0, kStopped, 0, player.body.head()});
  }
  player.heading = old_heading;
  state.standing = true;
}

void burn_lantern(State& state, Tick now, Events& events) {
  state.old_lantern = state.lantern;
  if (state.lantern <= kLowLantern) return;
  if (--state.lantern == kLowLantern) events.push_back({now, 0, kLanternLow});
}

}  // namespace

StepResult step(State& state, Tick now, Events& events) {
  const auto count = static_cast<uint8_t>(state.players().size());
  const Cell old_heading = state.seats[0].heading;
  Moves moves;
  for (uint8_t seat = 0; seat < count; ++seat) {
    Player& player = state.seats[seat];
    take_turn(player, now);
    const Cell to = state.field.next(player.body.head(), player.heading);
    moves[seat] = {to, state.sudden_death || state.has_food(to)};
  }
  const bool spared = state.has(kPeaceful) || now - state.leapt_at < kGraceMs;
  if (spared && crash_of(state, moves, 0) != Crash::None) {
    stand(state, old_heading, now, events);
    return StepResult::Stood;
  }
  for (uint8_t seat = 0; seat < count; ++seat) {
    Player& player = state.seats[seat];
    player.crash = crash_of(state, moves, seat);
    if (player.crash != Crash::None) events.push_back({now, seat, kCrashed, 0, player.body.head()});
  }
  if (state.seats[0].crash != Crash::None || state.seats[1].crash != Crash::None) {
    return StepResult::Crashed;
  }
  state.standing = false;
  state.fever = std::max(0, state.fever - 1);
  burn_lantern(state, now, events);
  const int32_t eaten_before = state.eaten;
  for (uint8_t seat = 0; seat < count; ++seat) {
    Player& player = state.seats[seat];
    announce_warp(state, seat, now, events);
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
  const Tick usual = rules[kFastestStepMs] + slack * rules[kRamp] / (rules[kRamp] + grown);
  return state.fever > 0 ? usual * 2 / 3 : usual;
}

}  // namespace cellcade::snake
