#include "games/tag/sight.h"

#include "games/tag/sprinter.h"

namespace cellcade::tag {

Mover mover_of(const State& state, Side side) {
  if (state.smooth()) {
    const Body& body = state.sprinters[side].body;
    return {body.at, body.heading, pace_of(state, side)};
  }
  constexpr int32_t kPixel = kMicro / kPixelsPerCell;
  const Cell at = state.runners[side].at * kPixel + Cell{kPixel / 2, kPixel / 2};
  const int32_t speed = kPixel / state.rules[kStepMs];
  if (side == kPlayer) return {at, state.running, speed};
  return {at, {}, speed - speed / state.rules[kComputerRestsEvery]};
}

Sight look(const State& state, Side side, Tick now) {
  Sight sight;
  sight.when = now;
  sight.chasing = state.it == side;
  sight.harmless_until = state.tagged_at + state.rules[kGraceMs];
  if (!state.has_chasers()) sight.others.push_back(mover_of(state, other(side)));
  for (const Chaser& chaser : state.survival.chasers) {
    const Body& body = chaser.body;
    sight.others.push_back(
        {body.at, body.moving ? body.heading : Cell{}, state.survival.chaser_speed});
  }
  for (const Spark& spark : state.survival.sparks) sight.sparks.push_back(spark.cell);
  return sight;
}

}  // namespace cellcade::tag
