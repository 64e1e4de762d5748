// Every run that has been played. Each is a row with an id of its own, so tabs add to each other's
// records and never overwrite them. Bests, saved runs and streaks are worked out from the rows.
#pragma once

#include "app/store/record.h"

namespace cellcade {

// How many of a table's best and latest runs are listed, and keep their replays.
constexpr int32_t kListed = 10;

class Records {
 public:
  using List = std::vector<const Record*>;

  const std::vector<Record>& all() const { return records_; }
  const Record* find(std::string_view id) const;
  int32_t index_of(const Record& record) const {
    return static_cast<int32_t>(&record - records_.data());
  }

  // In the plan's mode with its options, best first. Practice is never among them.
  List best(const Plan& plan, int32_t most = kListed, std::string_view except_id = "") const;
  // Newest first.
  List latest(std::string_view table, int32_t most = kListed) const;
  // The player's own last run in any of the game's modes, or null.
  const Record* last_played(const Info& info) const;
  // The last run on the plan's field, and on its seed if that is pinned, if it is unfinished.
  const Record* saved(const Plan& plan, bool pinned) const;

  // A date later than any given before, so that rows written in one millisecond keep their order.
  int64_t next_date(Clock clock);
  // The row as it is in memory, made if it is missing.
  Record& row(std::string_view id);
  // Keeps the later of this and what is in memory.
  void load(Record record);
  void note_replay(std::string_view id, bool present);
  void forget(std::string_view id);
  // Removes the replays of the table's runs that are no longer listed or saved.
  void prune(const Plan& plan, Outbox& outbox);

 private:
  const Record* last_like(const Record& model) const;
  int32_t place_for(std::string_view id) const;

  std::vector<Record> records_;  // by id
  int64_t last_date_ = 0;
};

}  // namespace cellcade
