// Everything that the screens ask of the records, worked out in advance: lists, totals, saved runs
// and finished dailies. It is made again after a change, so no frame has to search the records.
#pragma once

#include <map>
#include <set>

#include "app/data/record.h"
#include "app/data/tally.h"

namespace cellcade {

using RecordList = std::vector<const Record*>;

// The runs of one mode with one set of options.
struct Table {
  std::string name;
  Plan plan;
  RecordList latest{};  // every record, newest first
  RecordList best{};    // the ranked ones that have a result, best first
  // The unfinished runs on offer. Among those of one slot, the one to prefer comes first.
  RecordList saves{};
  Totals totals{};
  std::vector<TrendPoint> trend{};  // oldest first
};

// Whether a new run like one of these takes the other's place as the saved run. Runs share a slot
// if they are on one field and, where their seed was chosen, on one seed.
bool same_slot(const Record& a, const Record& b);

// Of some runs, newest first, the last one played here and the last one that each import brought.
// An embedding page's runs are left out, and so are imported ones from before the last own run.
RecordList last_of_each_source(const RecordList& runs);

struct RecordIndex {
  std::vector<Table> tables;           // in the catalog's order
  std::vector<RecordList> game_saves;  // for each game, its last runs that are unfinished
  std::set<uint32_t> days;             // whose challenge was finished
  Totals totals;

  // Records and tallies of tables that this release does not know are left out.
  static RecordIndex of(Catalog catalog, RecordList records, std::span<const Tally> tallies);
  const Table* find(std::string_view name) const;
};

}  // namespace cellcade
