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

// A person's eye and hand could not hold to the circuit for thousands of steps.
bool wants_circuit(const Bot& bot, const State& state) {
  const bool handicapped = bot.role.reaction_ms > 0 || slip_percent(bot) > 0;
  return !handicapped && state.goal_length > state.field.area() / 4;
}

std::optional<Cell> target_of(const Bot& bot, const State& state, Tick now) {
  for (const Bonus& bonus : state.bonus) {
    if (sees(bot, bonus.since, now)) return bonus.cell;
  }
  return sees(bot, state.food_since, now) ? std::optional(state.food[0]) : std::nullopt;
}

Cell choose(Bot& bot, const State& state, Tick now) {
  if (state.is_duel()) {
    const Duellist self{bot.role.seat, strength_of(bot), bot.role.reaction_ms / state.step_ms,
                        sees(bot, state.food_since, now)};
    return fight(state, self, bot.survey, bot.rng);
  }
  if (wants_circuit(bot, state)) {
    if (const std::optional<Cell> heading = follow_circuit(state, true)) return *heading;
  }
  const Tick hungry_for = now - std::max(state.food_since, 0);
  const bool bold = hungry_for / state.step_ms > kPatience * state.field.area();
  return forage(state, target_of(bot, state, now), bold, bot.survey, bot.rng);
}

}  // namespace

Tick Snake::think(Bot& bot, const State& state, Tick now, Pad& pad) {
  if (bot.role.seat >= size_of(state.players())) return kHour;
  const Tick to_step = state.next_step - now;
  if (to_step > kLeadMs) return to_step - kLeadMs;
  const Player& player = state.seats[bot.role.seat];
  if (state.phase == Phase::Aftermath || !player.turns.empty() || now < bot.blind_until) {
    return to_step + 1;
  }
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
