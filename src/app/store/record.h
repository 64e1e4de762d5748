// What is kept of one run, finished or not, besides its replay.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/store/rows.h"
#include "run/run.h"

namespace cellcade {

struct Record {
  struct Kept {
    std::string label;
    Figure figure;
  };

  std::string id;
  std::string table;
  int64_t date = 0;  // when it was last played
  int32_t score = 0;
  Tick time = 0;
  Outcome outcome = Outcome::Playing;
  uint32_t seed = 0;
  uint32_t board = 0;  // tells one custom field from another; 0 for none
  bool ranked = false;
  bool pinned = false;  // its seed was chosen, and a restart keeps it
  bool daily = false;
  bool guest = false;  // an embedding page began it, so it never stands in for a saved run
  Splits splits{};
  std::vector<Kept> figures{};
  bool has_replay = false;  // not a field of the row

  static Result<Record> read(const Json& row);
  // Leaves the row open.
  JsonWriter& write(Outbox& outbox) const;
  // Takes on everything that the run itself knows.
  void describe(const Run& run);

  bool resumable() const { return outcome == Outcome::Playing && has_replay && time < kLongestRun; }
  std::optional<int32_t> result(const Mode& mode) const;
};

// What a run comes to by its mode's measure: a score or a time. Nothing if it does not count.
std::optional<int32_t> result_of(const Mode& mode, const World& world);
bool beats(const Mode& mode, std::optional<int32_t> result, std::optional<int32_t> best);

// "game/mode", then "/option=value" for each option that is not at its default. Leaving defaults
// out lets a mode gain an option and keep its records.
std::string table_of(const Plan& plan);
// With seed 0. Nothing for a table of a newer release.
std::optional<Plan> plan_of_table(Catalog catalog, std::string_view table);
uint32_t board_of(const Plan& plan);

}  // namespace cellcade
