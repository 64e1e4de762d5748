// What a run comes to, and which of two runs is better. Records and leaderboards both go by this.
#pragma once

#include <optional>

#include "run/medals.h"

namespace cellcade {

// A score or a winning time, by the mode's measure. There is none for a run that does not count.
std::optional<int32_t> result_of(const Mode& mode, const Performance& performance);
std::optional<int32_t> result_of(const Mode& mode, const World& world);
bool beats(const Mode& mode, std::optional<int32_t> result, std::optional<int32_t> best);

}  // namespace cellcade
