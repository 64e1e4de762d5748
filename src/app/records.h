// The best ranked runs. Each is a row with an id of its own, so tabs add to each other's records
// and never overwrite them. The best is worked out from the rows and is not stored itself.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/outbox.h"
#include "run/json.h"
#include "run/run.h"

namespace cellcade {

// What the run comes to by its mode's measure: a score or a time. Nothing if it does not count.
std::optional<int32_t> result_of(const Run& run);
bool beats(const Mode& mode, std::optional<int32_t> result, std::optional<int32_t> best);

class Records {
 public:
  // The best result in the plan's mode with its options.
  std::optional<int32_t> best(const Plan& plan) const;
  Splits best_splits(const Plan& plan) const;

  // Keeps a ranked run that beats the best. A run that is offered again, because it went on after
  // it was left, replaces its own row.
  void offer(const Run& run, std::string_view id, Clock clock, Outbox& outbox);
  void load(const Json& row);

 private:
  struct Record {
    std::string id;
    std::string table;
    int32_t score = 0;
    Tick time = 0;
    bool won = false;
    Splits splits{};
  };

  const Record* find_best(const Plan& plan) const;
  void put(Record record);

  std::vector<Record> records_;
};

}  // namespace cellcade
