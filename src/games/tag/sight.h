// What a seat sees of the others, in the same terms for every mode: positions in kMicro units and
// speeds in those units a millisecond.
#pragma once

#include "games/tag/state.h"

namespace cellcade::tag {

struct Mover {
  Cell at;
  Cell heading;
  int32_t speed = 0;
};

struct Sight {
  Tick when = 0;
  bool chasing = false;
  FixedVector<Mover, kChaserLimit> others;  // never empty
  FixedVector<Cell, kSparkCount> sparks;
  Tick harmless_until = 0;  // no tag counts before this
};

Mover mover_of(const State& state, Side side);
Sight look(const State& state, Side side, Tick now);

}  // namespace cellcade::tag
