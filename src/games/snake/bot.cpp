// When the bot thinks, which way of steering it takes, and how a handicap spoils that.
#include "games/snake/circuit.h"
#include "games/snake/duellist.h"
#include "games/snake/forager.h"
#include "games/snake/snake.h"

namespace cellcade::snake {
namespace {

// A head shows its turn at once, so an earlier press would give the move away.
constexpr Tick kLeadMs = 35;
// After this many laps of the field without a meal, waiting longer will not help.
constexpr int32_t kPatience = 8;
// The share of turns that each strength makes a step late.
constexpr std::array<int32_t, 3> kSlipPercent = {20, 1, 0};

int32_t strength_of(const Bot& bot) {
  return bot.role.strength == 0 ? 3 : std::clamp(bot.role.strength, 1, 3);
}

int32_t slip_percent(const Bot& bot) {
  return bot.role.error_percent + kSlipPercent[strength_of(bot) - 1];
}

bool sees(const Bot& bot, Tick since, Tick now) { return now - since >= bot.role.reaction_ms; }

// A person's eye and hand could not hold to the circuit for thousands of steps. Obstacles would
// block it, and a jump would put the body out of its order.
bool wants_circuit(const Bot& bot, const State& state) {
  const bool handicapped = bot.role.reaction_ms > 0 || slip_percent(bot) > 0;
  const bool is_broken = state.has(kWalls) || state.has(kPoison) || state.has(kPortals);
  return !handicapped && !is_broken && state.goal_length > state.field.area() / 4;
}

// In the dark, it learns only of the cells that have food or are well within the lantern's light. A
// player sees the whole field before the first step.
void update_known_field(Field& known_field, const State& state) {
  const Field& field = state.field;
  const bool sees_all = !state.has(kDarkness) || state.stepped_at == kLongAgo;
  if (sees_all || known_field.area() == 0) {
    known_field = {field.width, field.height, field.wraps, {}, field.portals};
  }
  const int32_t reach = state.lantern - 10;
  for (int32_t i = 0; i < field.area(); ++i) {
    const Cell cell = field.cell_at(i);
    const Cell span = field.apart(state.seats[0].body.head(), cell);
    if (!sees_all && !state.has_food(cell) && squared_length(span * 10) > reach * reach) continue;
    const bool is_shunned = field.closed.has(cell) || state.has_poison(cell);
    is_shunned ? known_field.closed.add(cell) : known_field.closed.remove(cell);
  }
}

// Food and the bonus fruit glow, so they are seen in the dark too.
Targets targets_of(const Bot& bot, const State& state, Tick now) {
  Targets targets;
  if (!state.bonus.empty() && sees(bot, state.bonus[0].since, now)) {
    targets.push_back(state.bonus[0].cell);
    return targets;
  }
  for (const Food& food : state.food) {
    if (sees(bot, food.since, now)) targets.push_back(food.cell);
  }
  return targets;
}

Cell choose(Bot& bot, const State& state, Tick now) {
  const Tick served_at = state.food.empty() ? now : state.food.back().since;
  if (state.is_duel()) {
    const Duellist self{bot.role.seat, strength_of(bot), bot.role.reaction_ms / state.step_ms,
                        sees(bot, served_at, now)};
    return fight(state, self, bot.survey, bot.rng);
  }
  if (wants_circuit(bot, state)) {
    if (const std::optional<Cell> heading = follow_circuit(state, true)) return *heading;
  }
  const Tick hungry_for = now - std::max(served_at, 0);
  const bool bold = hungry_for / state.step_ms > kPatience * state.field.area();
  update_known_field(bot.known_field, state);
  return forage(state, bot.known_field, targets_of(bot, state, now), bold, bot.survey, bot.rng);
}

}  // namespace

Tick Snake::think(Bot& bot, const State& state, Tick now, Pad& pad) {
  if (bot.role.seat >= size_of(state.players())) return kHour;
  const Tick to_step = state.next_step - now;
  if (to_step > kLeadMs) return to_step - kLeadMs;
  const Player& player = state.seats[bot.role.seat];
  const bool step_is_due = state.phase == Phase::Moving || state.phase == Phase::Ready;
  if (!step_is_due || !player.turns.empty() || now < bot.blind_until) return to_step + 1;
  const Cell heading = choose(bot, state, now);
  if (heading == player.heading) return to_step + 1;
  if (bot.rng.below(100) < slip_percent(bot)) {
    bot.blind_until = now + bot.role.reaction_ms;
  } else {
    pad.tap(control_of(heading));
  }
  return to_step + 1;
}

}  // namespace cellcade::snake
