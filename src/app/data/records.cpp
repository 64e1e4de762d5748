#include "app/data/records.h"

#include <algorithm>

#include "run/daily.h"

namespace cellcade {
namespace {

RecordList first_of(const RecordList& list, int32_t most) {
  return {list.begin(), list.begin() + std::min(most, size_of(list))};
}

// The runs of the table that are among its `listed` best or latest, or are saved.
std::set<const Record*> in_use(const Table& table, int32_t listed) {
  std::set<const Record*> used;
  for (const RecordList& list :
       {first_of(table.best, listed), first_of(table.latest, listed), table.saves}) {
    used.insert(list.begin(), list.end());
  }
  return used;
}

// A run that was given up can keep its replay, as one of the best. It is not on offer only because
// a later run has taken its slot, so that later run has to stay.
void keep_successors(const Table& table, std::set<const Record*>& kept) {
  for (const Record* given_up : table.latest) {
    if (!given_up->resumable()) continue;
    RecordList slot = table.latest;
    std::erase_if(slot, [&](const Record* it) { return !same_slot(*it, *given_up); });
    for (const Record* last : last_of_each_source(slot)) kept.insert(last);
  }
}

msg::ArchivableRun as_archivable(const Record& record, const Mode& mode) {
  msg::ArchivableRun run{record.id, record.date, record.table};
  if (record.ranked) run.result = record.result(mode);
  if (record.finishes_its_day()) run.day = record.seed;
  return run;
}

}  // namespace

const Record* Records::find(std::string_view id) const {
  const auto found = records_.find(id);
  return found != records_.end() ? &found->second : nullptr;
}

const RecordIndex& Records::index() const {
  if (index_) return *index_;
  RecordList all;
  for (const auto& [id, record] : records_) all.push_back(&record);
  return index_.emplace(RecordIndex::of(catalog_, std::move(all), tallies_));
}

RecordList Records::best(const Plan& plan, int32_t most, std::string_view except_id) const {
  const Table* table = index().find(table_of(plan));
  if (table == nullptr) return {};
  RecordList list = first_of(table->best, most + 1);
  std::erase_if(list, [&](const Record* it) { return it->id == except_id; });
  return first_of(list, most);
}

std::pair<const Record*, const Table*> Records::best_in_mode(const Mode& mode) const {
  std::pair<const Record*, const Table*> best;
  for (const Table& table : index().tables) {
    if (table.plan.mode != &mode || table.best.empty() || table.plan.twist() != nullptr) continue;
    const auto so_far = best.first != nullptr ? best.first->result(mode) : std::nullopt;
    if (beats(mode, table.best[0]->result(mode), so_far)) best = {table.best[0], &table};
  }
  return best;
}

RecordList Records::latest(const Plan& plan) const {
  const Table* table = index().find(table_of(plan));
  return table != nullptr ? first_of(table->latest, kListed) : RecordList();
}

const Record* Records::saved(const Plan& plan, bool pinned) const {
  const Table* table = index().find(table_of(plan));
  if (table == nullptr) return nullptr;
  const Record wanted{
      .id = "", .table = "", .seed = plan.setup.seed, .board = board_of(plan), .pinned = pinned};
  for (const Record* save : table->saves) {
    if (same_slot(*save, wanted)) return save;
  }
  return nullptr;
}

const Record* Records::saved_in_game(const Plan& chosen) const {
  const RecordList& last = index().game_saves[chosen.game - catalog_.data()];
  const Record* of_mode = saved(chosen, false);
  // An import does not replace the run that was on offer before it.
  return last.empty() || (of_mode != nullptr && of_mode->import < last[0]->import) ? of_mode
                                                                                   : last[0];
}

// The last day before this one whose challenge was finished, or could have been.
uint32_t Records::previous_challenge(uint32_t day, const Site& site) const {
  // The games take turns, so no more days than there are games can be skipped in a row.
  uint32_t before = day - 1;
  while (day - before < catalog_.size() && !index().days.contains(before) && site.skips(before)) {
    --before;
  }
  return before;
}

int32_t Records::streak(uint32_t today, const Site& site) const {
  const std::set<uint32_t>& days = index().days;
  int32_t length = days.contains(today) ? 1 : 0;
  for (uint32_t day = previous_challenge(today, site); days.contains(day);
       day = previous_challenge(day, site)) {
    ++length;
  }
  return length;
}

int32_t Records::longest_streak(const Site& site) const {
  const std::set<uint32_t>& days = index().days;
  int32_t longest = 0;
  int32_t length = 0;
  for (const uint32_t day : days) {
    length = days.contains(previous_challenge(day, site)) ? length + 1 : 1;
    longest = std::max(longest, length);
  }
  return longest;
}

bool Records::has_played(const Entry& game) const {
  return std::ranges::any_of(index().tables,
                             [&](const Table& it) { return it.plan.game == &game; });
}

const Record& Records::put(Record record) {
  index_.reset();
  last_order_ = std::max(last_order_, record.order);
  Record& held = records_[record.id];
  return held = std::move(record);
}

const Record& Records::add(Record record, Clock clock) {
  // Tabs tell one state of a row from the next by its date, so no two states may share one.
  const Record* before = find(record.id);
  record.date = date_after(before != nullptr ? before->date : 0, clock);
  record.order = std::max(record.date, date_after(last_order_, clock));
  return put(std::move(record));
}

const Record& Records::load(Record record) {
  const Record* known = find(record.id);
  if (known != nullptr && record.date < known->date) return *known;
  record.has_replay = known != nullptr && known->has_replay;
  // The first release marked any mode that was played on the day's seed as the daily challenge.
  const auto is_of = [&](const std::optional<Plan>& plan) {
    return plan && table_of(*plan) == record.table;
  };
  record.daily = record.daily && (is_of(daily_plan(catalog_, record.seed)) ||
                                  is_of(plain_daily_plan(catalog_, record.seed)));
  return put(std::move(record));
}

void Records::load(Tally tally) {
  index_.reset();
  std::erase_if(tallies_, [&](const Tally& it) { return it.table == tally.table; });
  tallies_.push_back(std::move(tally));
}

void Records::note_replay(std::string_view id, bool present) {
  const auto found = records_.find(id);
  if (found == records_.end()) return;
  index_.reset();
  found->second.has_replay = present;
}

void Records::forget(std::string_view id) {
  const auto found = records_.find(id);
  if (found == records_.end()) return;
  index_.reset();
  records_.erase(found);
}

void Records::prune(const Plan& plan, Outbox& outbox) {
  const Table* table = index().find(table_of(plan));
  if (table == nullptr) return;
  const std::set<const Record*> used = in_use(*table, kListed);
  // The list is copied, because the first change discards the index.
  for (const Record* record : RecordList(table->latest)) {
    if (!record->has_replay || used.contains(record)) continue;
    note_replay(record->id, false);
    remove_row(outbox, Store::Replays, record->id);
  }
}

std::vector<msg::ArchivableRun> Records::archivable() const {
  // A list stays full when a false start is taken out of it again.
  constexpr int32_t kSpare = 2;
  std::vector<msg::ArchivableRun> runs;
  for (const Table& table : index().tables) {
    std::set<const Record*> kept = in_use(table, kListed + kSpare);
    keep_successors(table, kept);
    for (const Record* record : table.latest) {
      if (!record->has_replay && !kept.contains(record)) {
        runs.push_back(as_archivable(*record, *table.plan.mode));
      }
    }
  }
  return runs;
}

}  // namespace cellcade
