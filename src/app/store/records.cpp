#include "app/store/records.h"

#include <algorithm>

namespace cellcade {
namespace {

// Puts the record before the first that it outranks, and keeps the list to its length.
template <class Outranks>
void enter(Records::List& list, int32_t most, const Record& record, Outranks outranks) {
  list.insert(std::ranges::find_if(list, outranks), &record);
  if (size_of(list) > most) list.pop_back();
}

}  // namespace

int32_t Records::place_for(std::string_view id) const {
  const auto found =
      std::ranges::partition_point(records_, [id](const Record& it) { return it.id < id; });
  return static_cast<int32_t>(found - records_.begin());
}

const Record* Records::find(std::string_view id) const {
  const int32_t index = place_for(id);
  return index < size_of(records_) && records_[index].id == id ? &records_[index] : nullptr;
}

Records::List Records::best(const Plan& plan, int32_t most, std::string_view except_id) const {
  const std::string table = table_of(plan);
  const Mode& mode = *plan.mode;
  List list;
  for (const Record& record : records_) {
    if (!record.ranked || record.table != table || record.id == except_id) continue;
    const std::optional<int32_t> result = record.result(mode);
    if (!result) continue;
    enter(list, most, record,
          [&](const Record* it) { return beats(mode, result, it->result(mode)); });
  }
  return list;
}

Records::List Records::latest(std::string_view table, int32_t most) const {
  List list;
  for (const Record& record : records_) {
    if (record.table != table) continue;
    enter(list, most, record, [&](const Record* it) { return record.date >= it->date; });
  }
  return list;
}

const Record* Records::last_played(const Info& info) const {
  const std::string game = concat(info.id, "/");
  const Record* last = nullptr;
  for (const Record& it : records_) {
    if (!it.guest && it.table.starts_with(game) && (last == nullptr || it.date >= last->date))
      last = &it;
  }
  return last;
}

const Record* Records::last_like(const Record& model) const {
  const Record* last = nullptr;
  for (const Record& it : records_) {
    const bool alike = it.board == model.board && it.pinned == model.pinned &&
                       (!it.pinned || it.seed == model.seed) && it.table == model.table;
    if (alike && !it.guest && (last == nullptr || it.date >= last->date)) last = &it;
  }
  return last;
}

const Record* Records::saved(const Plan& plan, bool pinned) const {
  const Record* last = last_like({.id = "",
                                  .table = table_of(plan),
                                  .seed = plan.setup.seed,
                                  .board = board_of(plan),
                                  .pinned = pinned});
  return last != nullptr && last->resumable() ? last : nullptr;
}

int64_t Records::next_date(Clock clock) {
  last_date_ = std::max(last_date_ + 1, static_cast<int64_t>(clock.date));
  return last_date_;
}

Record& Records::row(std::string_view id) {
  const int32_t index = place_for(id);
  if (find(id) == nullptr) records_.insert(records_.begin() + index, {std::string(id), ""});
  return records_[index];
}

void Records::load(Record record) {
  Record& known = row(record.id);
  record.has_replay = known.has_replay;
  if (record.date >= known.date) known = std::move(record);
}

void Records::note_replay(std::string_view id, bool present) {
  if (find(id) != nullptr) row(id).has_replay = present;
}

void Records::forget(std::string_view id) {
  if (find(id) != nullptr) records_.erase(records_.begin() + place_for(id));
}

void Records::prune(const Plan& plan, Outbox& outbox) {
  const std::string table = table_of(plan);
  List kept = best(plan);
  for (const Record* record : latest(table)) kept.push_back(record);
  for (Record& record : records_) {
    if (!record.has_replay || record.table != table) continue;
    if (std::ranges::find(kept, &record) != kept.end()) continue;
    if (record.resumable() && last_like(record) == &record) continue;
    record.has_replay = false;
    outbox.remove("replays", record.id).end_object();
  }
}

}  // namespace cellcade
