#include "app/data/record_index.h"

#include <algorithm>
#include <tuple>

namespace cellcade {
namespace {

auto slot_of(const Record& record) {
  return std::tuple(record.board, record.pinned, record.pinned ? record.seed : 0);
}

// An import only adds: what was on offer before it stays in front of what it has brought.
RecordList saves_among(const RecordList& runs) {
  RecordList saves = last_of_each_source(runs);
  std::erase_if(saves, [](const Record* it) { return !it->resumable(); });
  std::ranges::sort(saves, [](const Record* a, const Record* b) { return a->import < b->import; });
  return saves;
}

void find_saves(Table& table) {
  std::map<decltype(slot_of(Record())), RecordList> slots;
  for (const Record* record : table.latest) slots[slot_of(*record)].push_back(record);
  for (const auto& [slot, runs] : slots) {
    for (const Record* save : saves_among(runs)) table.saves.push_back(save);
  }
}

void rank(Table& table) {
  const Mode& mode = *table.plan.mode;
  for (const Record* record : table.latest) {
    table.totals += {1, record->outcome == Outcome::Won ? 1 : 0, record->time};
    const std::optional<int32_t> result = record->result(mode);
    if (!record->ranked || !result) continue;
    table.best.push_back(record);
    table.trend.push_back({record->order, *result});
  }
  std::ranges::sort(table.best, [&](const Record* a, const Record* b) {
    const std::optional<int32_t> first = a->result(mode);
    const std::optional<int32_t> second = b->result(mode);
    return first != second ? beats(mode, first, second)
                           : std::tie(a->order, a->id) < std::tie(b->order, b->id);
  });
  std::ranges::sort(table.trend, {}, &TrendPoint::order);
  table.trend.erase(table.trend.begin(),
                    table.trend.end() - std::min(kTrendLength, size_of(table.trend)));
}

// Adds the table in its place if it is missing. Returns null if the catalog has no such table.
Table* table_named(std::string_view name, Catalog catalog, std::vector<Table>& tables) {
  const auto found = std::ranges::find(tables, name, &Table::name);
  if (found != tables.end()) return &*found;
  const std::optional<Plan> plan = plan_of_table(catalog, name);
  if (!plan) return nullptr;
  const auto comes_later = [&](const Table& it) {
    return std::tie(it.plan.game, it.plan.mode, it.plan.setup.rules) >
           std::tie(plan->game, plan->mode, plan->setup.rules);
  };
  return &*tables.insert(std::ranges::find_if(tables, comes_later), {std::string(name), *plan});
}

}  // namespace

bool same_slot(const Record& a, const Record& b) { return slot_of(a) == slot_of(b); }

RecordList last_of_each_source(const RecordList& runs) {
  RecordList last;
  for (const Record* run : runs) {
    if (run->guest || std::ranges::count(last, run->import, &Record::import) > 0) continue;
    last.push_back(run);
    if (run->import == 0) break;
  }
  return last;
}

RecordIndex RecordIndex::of(Catalog catalog, RecordList records, std::span<const Tally> tallies) {
  RecordIndex index;
  std::ranges::sort(records, [](const Record* a, const Record* b) {
    return std::tie(a->order, a->id) > std::tie(b->order, b->id);
  });
  std::vector<RecordList> games(catalog.size());
  for (const Record* record : records) {
    Table* table = table_named(record->table, catalog, index.tables);
    if (table == nullptr) continue;
    table->latest.push_back(record);
    games[table->plan.game - catalog.data()].push_back(record);
    if (record->finishes_its_day()) index.days.insert(record->seed);
  }
  for (const Tally& tally : tallies) {
    Table* table = table_named(tally.table, catalog, index.tables);
    if (table == nullptr) continue;
    table->totals = tally.totals;
    table->trend = tally.trend;
    index.days.insert(tally.days.begin(), tally.days.end());
  }
  for (Table& table : index.tables) {
    rank(table);
    find_saves(table);
    index.totals += table.totals;
  }
  for (const RecordList& runs : games) index.game_saves.push_back(saves_among(runs));
  return index;
}

const Table* RecordIndex::find(std::string_view name) const {
  const auto found = std::ranges::find(tables, name, &Table::name);
  return found != tables.end() ? &*found : nullptr;
}

}  // namespace cellcade
