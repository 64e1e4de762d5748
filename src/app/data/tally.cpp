#include "app/data/tally.h"

namespace cellcade {

Result<Tally> Tally::read(const Json& row) {
  // These limits are far past any real figure, and keep sums over all tables from overflowing.
  constexpr int32_t kMostRuns = 2'000'000;
  constexpr int64_t kMostTime = int64_t{kMostRuns} * kLongestRun;
  Tally tally{std::string(open_row(row))};
  tally.totals = {row["runs"].int32(0, kMostRuns), row["wins"].int32(0, kMostRuns),
                  row["time"].integer(0, kMostTime)};
  for (const Json& point : row["trend"].items(kTrendLength)) {
    tally.trend.push_back(
        {point["order"].integer(0, kLatestDate), point["result"].int32(0, INT32_MAX)});
  }
  for (const Json& day : row["days"].items(INT32_MAX)) {
    tally.days.push_back(static_cast<uint32_t>(day.integer(0, UINT32_MAX)));
  }
  if (const MaybeError& error = row.error()) return *error;
  return tally;
}

}  // namespace cellcade
