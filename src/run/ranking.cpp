#include "run/ranking.h"

namespace cellcade {

std::optional<int32_t> result_of(const Mode& mode, const Performance& performance) {
  if (mode.measure == Measure::HighestScore) {
    return performance.score > 0 ? std::optional(performance.score) : std::nullopt;
  }
  return performance.outcome == Outcome::Won ? std::optional(performance.time) : std::nullopt;
}

std::optional<int32_t> result_of(const Mode& mode, const World& world) {
  return result_of(mode, Performance{world.status().score, world.time(), world.outcome()});
}

bool beats(const Mode& mode, std::optional<int32_t> result, std::optional<int32_t> best) {
  if (!result || !best) return result.has_value();
  return mode.measure == Measure::FastestWin ? *result < *best : *result > *best;
}

}  // namespace cellcade
