// The runs that have been played. Each is a row with an id of its own, so tabs add to each other's
// records and never overwrite them. Only the runs that a screen can show are held here; the others
// are archived by the page, and come back as a tally for each table.
#pragma once

#include "app/data/record_index.h"
#include "app/host/site.h"

namespace cellcade {

// How many of a table's best and latest runs are listed, and keep their replays.
constexpr int32_t kListed = 10;

class Records {
 public:
  explicit Records(Catalog catalog) : catalog_(catalog) {}

  const Record* find(std::string_view id) const;
  // It lasts until the next change.
  const RecordIndex& index() const;

  // In the plan's mode with its options, best first. Practice is never among them.
  RecordList best(const Plan& plan, int32_t most = kListed, std::string_view except_id = "") const;
  // The best run of the mode at any of its options, with that run's table. Both may be null. A
  // twist's runs are left out.
  std::pair<const Record*, const Table*> best_in_mode(const Mode& mode) const;
  // Newest first.
  RecordList latest(const Plan& plan) const;
  // The unfinished run on the plan's field, and on its seed if that is pinned, or null.
  const Record* saved(const Plan& plan, bool pinned) const;
  // The game's last run if that is unfinished, else the saved run of the mode that is `chosen`.
  const Record* saved_in_game(const Plan& chosen) const;
  // How many days in a row have a finished challenge, up to today or yesterday. The days that the
  // site skips are passed over.
  int32_t streak(uint32_t today, const Site& site) const;
  int32_t longest_streak(const Site& site) const;
  // Whether there is a run of this game.
  bool has_played(const Entry& game) const;

  // Takes a run that has just been played, and dates it as the latest.
  const Record& add(Record record, Clock clock);
  // Takes a stored row, unless a later state of it is here. Returns the one that is kept.
  const Record& load(Record record);
  void load(Tally tally);
  void note_replay(std::string_view id, bool present);
  void forget(std::string_view id);
  // Removes the replays of the table's runs that are no longer listed or saved.
  void prune(const Plan& plan, Outbox& outbox);
  // The runs that no screen can show, which the page may therefore archive.
  std::vector<msg::ArchivableRun> archivable() const;

 private:
  const Record& put(Record record);
  uint32_t previous_challenge(uint32_t day, const Site& site) const;

  Catalog catalog_;
  std::map<std::string, Record, std::less<>> records_;
  std::vector<Tally> tallies_;
  mutable std::optional<RecordIndex> index_;
  int64_t last_order_ = 0;
};

}  // namespace cellcade
