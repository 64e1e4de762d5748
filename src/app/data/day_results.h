// The best result of each day's challenge. A row holds 32 days, so years of play are few rows.
//
// Like all that is earned, a row is a fact that its id states in full: "earned.days.20800.0,0,65"
// says that day 20802 has a result of 65 or better. Rows of the same days are merged day by day,
// and the merged row then takes their place.
#pragma once

#include <map>
#include <set>

#include "app/data/rows.h"
#include "run/plan.h"

namespace cellcade {

constexpr std::string_view kDaysPrefix = "earned.days.";

class DayResults {
 public:
  DayResults(Catalog catalog, Outbox& outbox) : catalog_(catalog), outbox_(outbox) {}

  std::optional<int32_t> best(uint32_t day) const;
  // Takes a result of this plan, if it is its day's challenge and the result is a better one.
  // Returns whether it did.
  bool add(const Plan& plan, std::optional<int32_t> result);
  // Takes a stored row. One that this release cannot read is left alone.
  void load(std::string_view id);
  void save();

 private:
  static constexpr int32_t kDaysInRow = 32;

  struct Stretch {
    std::array<int32_t, kDaysInRow> results{};  // A day that has none has 0.
    std::set<std::string> rows;                 // The ids of its stored rows.
  };

  Catalog catalog_;
  Outbox& outbox_;
  std::map<uint32_t, Stretch> stretches_;  // By their first day.
  std::set<uint32_t> changed_;
};

}  // namespace cellcade
