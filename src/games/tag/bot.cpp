#include "games/tag/bot.h"

#include "games/tag/sprinter.h"

namespace cellcade::tag {
namespace {

// By strength; 0 is its best.
constexpr auto kSkills = std::to_array<Skill>({
    {},
    {.reaction_ms = 300,
     .error_percent = 15,
     .pause_percent = 9,
     .dash_percent = 8,
     .anticipates = false},
    {.reaction_ms = 280, .error_percent = 12, .pause_percent = 5, .dash_percent = 25},
    {.reaction_ms = 150, .error_percent = 4},
});

constexpr Tick kSpellMs = 240;

void hold_heading(Pad& pad, Cell heading) {
  pad.hold(kLeft, heading.x < 0);
  pad.hold(kRight, heading.x > 0);
  pad.hold(kUp, heading.y < 0);
  pad.hold(kDown, heading.y > 0);
}

// The CGA runner keeps going when the keys are let go, and `dash` stops it. Taps in one millisecond
// replace its whole direction at once.
void tap_heading(Pad& pad, Cell running, Cell heading) {
  if (heading == running) return;
  if (heading == Cell{}) pad.tap(kDash);
  if (heading.x != 0) pad.tap(heading.x < 0 ? kLeft : kRight);
  if (heading.y != 0) pad.tap(heading.y < 0 ? kUp : kDown);
}

}  // namespace

Bot::Bot(const BotRole& role)
    : side_(role.seat == 0 ? kPlayer : kComputer),
      skill_(kSkills[std::clamp(role.strength, 0, size_of(kSkills) - 1)]),
      rng_(role.seed * 2 + role.seat, Stream::Bots) {
  skill_.reaction_ms += role.reaction_ms;
  skill_.error_percent += role.error_percent;
}

// The newest sight that it has had time to react to.
Sight Bot::perceive(const State& state, Tick now) {
  if (seen_.full()) seen_.remove(0);
  seen_.push_back(look(state, side_, now));
  while (seen_.size() > 1 && seen_[1].when <= now - skill_.reaction_ms) seen_.remove(0);
  Sight sight = seen_[0];
  if (!skill_.anticipates) return sight;
  for (Mover& mover : sight.others) {
    mover.at = run_from(state.field, mover.at, mover.heading, mover.speed * (now - sight.when));
  }
  return sight;
}

void Bot::renew_spell(Tick now) {
  spell_.until = now + kSpellMs;
  spell_.veer = 0;
  if (rng_.below(100) < skill_.error_percent) spell_.veer = rng_.below(2) == 0 ? 1 : kNoWay - 1;
  spell_.pauses = rng_.below(100) < skill_.pause_percent;
  spell_.dashes = rng_.below(100) < skill_.dash_percent;
}

int32_t Bot::dash_gain(const State& state, Tick now) const {
  if (!state.smooth() || !spell_.dashes || now < state.sprinters[side_].dash_ready_at) return 0;
  const int32_t extra_speed = pace_of(state, side_) * (state.rules[kDashPercent] - 100) / 100;
  return extra_speed * state.rules[kDashMs] / kTenth;
}

Tick Bot::think(const State& state, Tick now, Pad& pad) {
  if (now >= spell_.until) renew_spell(now);
  const Self self{mover_of(state, side_), dash_gain(state, now), skill_.anticipates};
  const Sight sight = perceive(state, now);
  Move move = spell_.pauses ? Move{} : tactics_.decide(state.field, self, sight, now);
  if (move.heading != Cell{}) move.heading = kWays[(way_of(move.heading) + spell_.veer) % kNoWay];
  if (!state.smooth()) {
    tap_heading(pad, state.running, move.heading);
    // A tag takes a hit within a pixel, so close up every step counts.
    const bool close = within(self.mover.at, sight.others[0].at, 3 * kMicro);
    return state.rules[kStepMs] * (close ? 1 : 4);
  }
  hold_heading(pad, move.heading);
  if (move.dash) pad.tap(kDash);
  // An uneven beat keeps two bots from falling into the same loop in every game.
  return is_dashing(state, side_, now) || move.dash ? 30 : 50 + rng_.below(21);
}

}  // namespace cellcade::tag
