// The bot takes the steps that the hint would give, one at a time.
#include "games/mines/advice.h"
#include "games/mines/mines.h"

namespace cellcade::mines {
namespace {

constexpr Tick kOwnPaceMs = 100;
constexpr Tick kWatchedPaceMs = 480;

// Any hidden cell, for a set-up board that needs a guess.
Cell guess(const State& state, Rng& rng) {
  for (;;) {
    const Cell cell = numbered_cell(rng.below(state.plot.area()), state.plot.size.x);
    if (!state.open.has(cell)) return cell;
  }
}

// The fastest people set no flags, and nor does a bot that makes no mistakes and is not on show.
bool sets_flags(const BotRole& role, const State& state) {
  return state.rules[kNoFlags] == 0 && (role.error_percent > 0 || role.strength > 0);
}

}  // namespace

Tick Mines::think(Bot& bot, const State& state, Tick /*now*/, Pad& pad) {
  const BotRole& role = bot.role;
  const Tick own_pace = role.strength > 0 ? kWatchedPaceMs : kOwnPaceMs;
  const Tick pace = role.reaction_ms > 0 ? role.reaction_ms : own_pace;
  const int32_t width = state.plot.size.x;
  if (state.is_cleared()) return pace;
  if (!state.dealt) {
    pad.point(kOpen, {width / 2, state.plot.size.y / 2}, width);
    return pace;
  }
  const std::optional<Advice> advice = advise(state, !sets_flags(role, state));
  // A handicapped bot goes wrong only where two numbers or the count must be reasoned about.
  const bool is_hard = advice && advice->step.reason > Reason::Cornered;
  if (!advice || (is_hard && bot.rng.below(100) < role.error_percent)) {
    pad.point(kOpen, guess(state, bot.rng), width);
    return pace;
  }
  const Deduction& step = advice->step;
  const Cell cell = advice->cells[0];
  // A bot that sets flags has flagged every mine of a satisfied number, so it can chord there.
  const auto is_flagged = [&](Cell safe) { return state.flags.has(safe); };
  const bool may_chord = step.reason == Reason::Satisfied && sets_flags(role, state) &&
                         advice->cells.size() > 1 &&
                         std::ranges::none_of(advice->cells, is_flagged);
  if (step.finds_mines() || state.flags.has(cell)) {
    pad.point(kFlag, cell, width);
  } else {
    pad.point(kOpen, may_chord ? step.clue : cell, width);
  }
  return is_hard ? 3 * pace : pace;
}

}  // namespace cellcade::mines
