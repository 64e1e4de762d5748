// Lays the mines so that no guess is needed.
#pragma once

#include "core/rng.h"
#include "games/mines/field.h"

namespace cellcade::mines {

// Scatters the mines at random, away from `first` and its neighbours, again and again until logic
// alone can finish the field from there. Every such field is therefore equally likely.
Cells deal(const Plot& plot, Cell first, Rng rng);

}  // namespace cellcade::mines
