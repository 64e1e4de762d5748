#include "games/tag/match.h"

#include "games/tag/events.h"
#include "games/tag/sprinter.h"

namespace cellcade::tag::match {
namespace {

void pass_the_tag(State& state, Tick now, Events& events) {
  ++state.sprinters[state.it].tags;
  state.it = other(state.it);
  state.tagged_at = now;
  events.push_back({now, state.it, kTagged, 0, state.sprinters[state.it].body.at});
}

void finish(State& state) {
  const int32_t lead = score_of(state, kPlayer) - score_of(state, kComputer);
  const bool won = lead == 0 ? state.it == kComputer : lead > 0;
  state.outcome = won ? Outcome::Won : Outcome::Lost;
}

}  // namespace

void start(State& state, uint32_t seed) {
  for (const Side side : {kPlayer, kComputer}) {
    state.sprinters[side].body = Body::on(state.field.starts[side]);
  }
  // Starting free is an advantage, so two people toss for it.
  if (state.rules[kPlayers] == 2 && seed % 2 == 1) state.it = kPlayer;
}

void tick(State& state, Tick now, Events& events) {
  for (const Side side : {kPlayer, kComputer}) move_sprinter(state, side, now, events);
  ++state.sprinters[other(state.it)].free_ms;
  const auto& [first, second] = state.sprinters;
  if (!in_grace(state, now) && within(first.body.at, second.body.at, kReach)) {
    pass_the_tag(state, now, events);
  }
  const Tick left = state.rules[kMatchMs] - now;
  if (left == 0) {
    finish(state);
  } else if (left <= kClosingMs && left % kSecond == 0) {
    events.push_back({now, 0, kSecondPassed, left / kSecond});
  }
}

}  // namespace cellcade::tag::match
