// What a table's archived runs add up to. The page moves a run that no list shows out of the
// records and into a tally, so that years of play cost no more to open than a week.
#pragma once

#include <string>
#include <vector>

#include "app/data/rows.h"

namespace cellcade {

struct Totals {
  int32_t runs = 0;
  int32_t wins = 0;
  int64_t time = 0;

  Totals& operator+=(const Totals& more) {
    runs += more.runs;
    wins += more.wins;
    time += more.time;
    return *this;
  }
};

// A ranked result, and the `order` of its run.
struct TrendPoint {
  int64_t order = 0;
  int32_t result = 0;
};

// How many results a table's chart shows.
constexpr int32_t kTrendLength = 40;

struct Tally {
  std::string table;
  Totals totals{};
  std::vector<TrendPoint> trend{};  // the latest results
  std::vector<uint32_t> days{};     // whose challenge was finished

  static Result<Tally> read(const Json& row);
};

}  // namespace cellcade
